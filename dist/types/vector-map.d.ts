import type { MatchedPairs, Matrix, MatrixLike, RunOptions, VectorMap } from './common/types.js';
/**
 * Fits a map from the space of `a` to that of `b` on the confident pairs of their match. The widths may differ.
 * A match that is not reliable, or has too few such pairs, rejects with a `CksError` whose code is 'unreliable'.
 */
export declare function fitMap(a: {
    vectors: MatrixLike;
}, b: {
    vectors: MatrixLike;
}, result: MatchedPairs, options?: RunOptions): Promise<VectorMap>;
/** Carries vectors of a's space into b's, where they are compared with b's own vectors by cosine. */
export declare function applyMap(map: VectorMap, vectors: MatrixLike, options?: RunOptions): Promise<Matrix>;
