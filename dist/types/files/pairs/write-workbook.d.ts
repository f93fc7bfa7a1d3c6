import type { PairNames } from '../common/types.js';
import { type Decisions } from './decision-columns.js';
import type { ListedPair, PairedSets } from './types.js';
/**
 * Writes the table of pairs as the bytes of an .xlsx file, in which names are text cells. With `sets`, it also has the
 * columns of those that are records. `decisions` get a sheet, which `parsePairs` then reads in place of the pairs.
 */
export declare function formatWorkbook(result: {
    pairs: ListedPair[];
}, names: PairNames, options?: {
    sets?: PairedSets;
    decisions?: Decisions;
}): Promise<Uint8Array<ArrayBuffer>>;
