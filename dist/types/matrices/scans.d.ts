import { type DenseMatrix } from './matrix.js';
export declare function checkFinite({ cols, data }: DenseMatrix, path: string, code?: string): void;
export declare function checkCosts({ cols, data }: DenseMatrix, maximize: boolean): void;
export declare function checkDistances(matrix: DenseMatrix, path: string): void;
/** Refuses an entry that is not finite too. */
export declare function checkSymmetric(matrix: DenseMatrix, path: string): void;
