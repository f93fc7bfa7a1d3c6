import type { PairNames } from '../common/types.js';
import type { ListedPair } from './types.js';
/** By index. `null` stands for no partner. */
export type ListedRow = {
    a: number | null;
    b: number | null;
    confidence: number | null;
};
export declare const nameOf: (item: number | null, names: string[]) => string | null;
export declare function checkNamed(pairs: Pick<ListedRow, 'a' | 'b'>[], names: PairNames): void;
/** The items of a in their order, with a row for each partner, then those of b that have no partner. */
export declare function listRows(pairs: ListedPair[], names: PairNames): ListedRow[];
