import type { Contents, Reading } from '../common/source.js';
import { type Edge } from './direction.js';
import type { Table } from './table.js';
/** The items are the nodes, in the order of their first mention. */
export interface GraphContents extends Contents<null> {
    edges: Edge[];
    directed: boolean;
}
export declare function readEdges(table: Table, { directed, pace }: Reading): Promise<GraphContents>;
