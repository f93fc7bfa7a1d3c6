import { type Contents, type Reading } from '../common/source.js';
export interface NumberArray {
    rows: number;
    cols: number;
    /** Row by row. */
    data: Float64Array;
    names?: string[];
}
/** Checks the size that a file states before any memory is taken for it. */
export declare function emptyArray(rows: number, cols: number): NumberArray;
export declare function checkSquare(rows: number, cols: number): void;
export declare function rowsOf({ rows, cols, data, names }: NumberArray, { as, pace }: Reading): Promise<Contents<Float64Array>>;
