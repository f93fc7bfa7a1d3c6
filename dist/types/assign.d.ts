import type { Assignment, AssignOptions, MatrixLike } from './common/types.js';
/**
 * The Hungarian method: picks min(rows, columns) entries, no two in a row or column, with the least total.
 *
 * Infinity forbids a pair (−Infinity with `maximize`). If that leaves no full assignment, the call rejects with a
 * `CksError` whose code is 'infeasible'.
 */
export declare function assign(costs: MatrixLike, options?: AssignOptions): Promise<Assignment>;
