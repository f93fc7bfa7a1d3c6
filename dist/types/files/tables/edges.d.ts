import type { Graph } from '../../common/types.js';
import type { Contents, Reading } from '../common/source.js';
import { type ChosenTable } from './choices.js';
/** The items are the nodes, in the order of their first mention. */
export interface GraphContents extends Contents<null> {
    graph: Graph;
}
export declare function readEdges(table: ChosenTable, { directed, pace }: Reading): Promise<GraphContents>;
