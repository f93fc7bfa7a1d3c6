import type { PairNames } from '../common/types.js';
import type { ListedRow } from './list.js';
import type { JoinOptions, PairedColumns, PairedSets } from './types.js';
export type JoinedCell = string | number | boolean | null;
/** Excel calls a workbook with a longer cell damaged. */
export declare const LONGEST_CELL = 32767;
export declare const setsRule: import("../../common/rules.js").Rule<PairedSets>;
export declare const columnsRule: import("../../common/rules.js").Rule<PairedColumns>;
export declare function checkCovers(items: unknown, side: 'a' | 'b', names: PairNames, option?: string): void;
/** Headings are such as `a.price`, so that the sides' columns cannot clash. */
export declare function joinColumns({ sets, columns }: JoinOptions, names: PairNames): {
    columns: {
        heading: string;
        cells: JoinedCell[];
        side: "a" | "b";
    }[];
    headings: string[];
    cellsOf: (row: ListedRow) => (string | number | boolean | null)[];
};
