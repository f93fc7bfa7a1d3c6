import type { PairNames } from '../common/types.js';
import type { ListedRow } from './list.js';
import type { PairedSets } from './types.js';
export type JoinedCell = string | number | boolean | null;
export declare const setsRule: import("../../common/rules.js").Rule<PairedSets>;
export declare function checkCovers(items: unknown, side: 'a' | 'b', names: PairNames): void;
/** Headings are such as `a.price`, so that the sides' columns cannot clash. A set of another kind adds none. */
export declare function joinRecords(sets: PairedSets | undefined, names: PairNames): {
    headings: string[];
    cellsOf: (row: ListedRow) => JoinedCell[];
};
