import type { PairNames } from '../common/types.js';
import type { ListedPair, NamedPair } from './types.js';
/** By index. `null` stands for no partner. */
type Items = {
    a: number | null;
    b: number | null;
    confidence?: number;
};
export type ListedRow = NamedPair & {
    confidence: number | null;
    items: Items;
};
export declare function namePair({ a, b }: Items, names: PairNames): NamedPair;
/** The items of a in their order, with a row for each partner, then those of b that have no partner. */
export declare function listRows(pairs: ListedPair[], names: PairNames): ListedRow[];
export {};
