import type { Written, WrittenColumn } from './written.js';
export interface Tally {
    /** With digits in ASCII. A placeholder is ''. */
    cells: Written[];
    /** For each cell. 0 for a placeholder. */
    rows: Int32Array;
    filled: number;
}
/** How many rows may fail to be of their column's type. */
export declare const mostStraysOf: ({ filled }: Tally) => number;
export declare function tally({ distinct, cells: numbers }: WrittenColumn): Tally;
/** How many filled rows fail `test`. The count stops as soon as it is over `most`. */
export declare function countMisses({ cells, rows }: Tally, test: (cell: Written, number: number) => boolean, most: number): number;
export declare function holdsFor(column: Tally, share: number, test: (cell: Written) => boolean): boolean;
