/** '' is an empty cell. */
export type Cell = string | number;
/** Each cell's amount or NaN, if nearly all the cells that are filled hold one. Otherwise it is empty. */
export declare function amountsOf(cells: Cell[]): Float64Array;
