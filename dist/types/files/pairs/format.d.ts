import type { MatchReport } from '../../common/types.js';
import type { PairNames } from '../common/types.js';
import { type Decisions } from './decisions.js';
import type { JoinOptions, ListedPair } from './types.js';
/**
 * Writes a result as a table of pairs, which `parsePairs` reads back. Every item appears. Default: CSV.
 * With `sets` and `columns`, the CSV also has what the items hold. With `decisions`, the table obeys and records them,
 * and `parsePairs` then reads them in place of the pairs.
 */
export declare function formatPairs(result: {
    pairs: ListedPair[];
    reliable: boolean;
    report: Partial<MatchReport>;
}, names: PairNames, options?: JoinOptions & {
    format?: 'csv' | 'json';
    decisions?: Decisions;
}): Promise<string>;
/**
 * Writes the table of pairs as the bytes of an .xlsx file, in which names are text cells. With `sets` and `columns`, it
 * also has what the items hold. `decisions` get a sheet, which `parsePairs` then reads in place of the pairs.
 * If `result.reliable` is false, every row says so.
 */
export declare function formatWorkbook(result: {
    pairs: ListedPair[];
    reliable?: boolean;
}, names: PairNames, options?: JoinOptions & {
    decisions?: Decisions;
}): Promise<Uint8Array<ArrayBuffer>>;
/** Refuses before a match what would be refused after it. */
export declare function checkCells(names: PairNames, options: JoinOptions): void;
