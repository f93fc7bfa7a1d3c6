import type { MatchReport } from '../../common/types.js';
import type { PairNames } from '../common/types.js';
import { type Decisions } from './decision-columns.js';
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
