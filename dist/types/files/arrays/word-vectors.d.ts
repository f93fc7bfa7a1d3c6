import type { Pace } from '../common/source.js';
import { type NumberArray } from './matrix-rows.js';
/** The number of dimensions, if the first line states it and the second bears it out. */
export declare function statedWidth(text: string): number | undefined;
/** GloVe leaves out the counts. The count of words is not relied on, since people keep the head of a long file. */
export declare function parseWordVectors(text: string, pace: Pace): Promise<NumberArray>;
