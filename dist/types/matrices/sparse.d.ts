import type { SparseMatrix } from '../common/types.js';
/** Checks that the parts fit together, without reading the entries. */
export declare function isSparseMatrix(value: unknown): value is SparseMatrix;
/** By counting sort. A row of the answer is in order of index, not of weight. */
export declare function transpose({ rows, cols, offsets, columns, weights }: SparseMatrix): SparseMatrix;
