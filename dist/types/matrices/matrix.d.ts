export interface Shape {
    rows: number;
    cols: number;
}
export interface DenseMatrix extends Shape {
    data: Float32Array<ArrayBuffer> | Float64Array<ArrayBuffer>;
}
export interface MatrixView {
    path: string;
    /** Of the error that refuses it. */
    code: string;
    rows: number;
    cols: number;
    /** The caller's own storage: a list for each row, or a single list of every entry. */
    chunks: ArrayLike<unknown>[];
}
export declare function viewMatrix(matrix: unknown, path: string, code?: string): MatrixView;
/** Single precision stays single; everything else becomes double, which loses nothing. */
export declare function copyMatrix({ path, code, rows, cols, chunks }: MatrixView): DenseMatrix;
/** How messages name the entry at a row-major index. */
export declare function entryPath(path: string, cols: number, index: number): string;
