import type { Candidate, Matrix, SparseMatrix } from './common/types.js';
/** A result from before `plan` existed has only `soft`. */
type SoftMatch = {
    soft: Matrix;
    plan?: SparseMatrix;
} | {
    soft?: Matrix;
    plan: SparseMatrix;
};
/**
 * An item's likeliest partners, best first. `count` defaults to 5.
 *
 * They are ranked by `result.soft` if it is filled. Otherwise they come from `result.plan`, which may hold fewer.
 */
export declare function candidates(result: SoftMatch, item: {
    a: number;
} | {
    b: number;
}, options?: {
    count?: number;
}): Candidate[];
export {};
