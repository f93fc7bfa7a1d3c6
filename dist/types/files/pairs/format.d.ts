import type { MatchReport } from '../../common/types.js';
import type { PairNames } from '../common/types.js';
import { type Decisions } from './decision-columns.js';
import type { ListedPair, PairedSets } from './types.js';
/**
 * Writes a result as a table of pairs, which `parsePairs` reads back. Every item appears. Default: CSV.
 * With `sets`, the CSV also has the columns of those that are records. With `decisions`, the table records them,
 * and `parsePairs` then reads them in place of the pairs.
 */
export declare function formatPairs(result: {
    pairs: ListedPair[];
    reliable: boolean;
    report: Partial<MatchReport>;
}, names: PairNames, options?: {
    format?: 'csv' | 'json';
    sets?: PairedSets;
    decisions?: Decisions;
}): Promise<string>;
