import type { PairNames } from '../common/types.js';
import type { Value } from '../writing/columns.js';
import type { ListedRow } from './list.js';
import type { JoinOptions, PairedColumns, PairedSets } from './types.js';
export declare const setsRule: import("../../common/rules.js").Rule<PairedSets>;
export declare const columnsRule: import("../../common/rules.js").Rule<PairedColumns>;
export declare function checkCovers(items: unknown, side: 'a' | 'b', names: PairNames, option?: string): void;
/** Headings are such as `a.price`, so that the sides' columns cannot clash. */
export declare function joinColumns({ sets, columns }: JoinOptions, names: PairNames): {
    heading: string;
    cells: Value[];
    cell: ({ items }: ListedRow) => string | number | boolean | null;
    holds: 'data';
}[];
