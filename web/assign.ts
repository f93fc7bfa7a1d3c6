import type { Assignment, AssignOptions, MatrixLike } from './common/types.js';
import { readAssignOptions } from './input/options.js';
import { copyMatrix, viewMatrix } from './matrices/matrix.js';
import { runJob } from './runtime/queue.js';

/**
 * The Hungarian method: picks min(rows, columns) entries, no two in a row or column, with the least total.
 *
 * Infinity forbids a pair (−Infinity with `maximize`). If that leaves no full assignment, the call rejects with a
 * `CksError` whose code is 'infeasible'.
 */
export async function assign(costs: MatrixLike, options?: AssignOptions): Promise<Assignment> {
  const { maximize = false, signal } = readAssignOptions(options);
  const matrix = copyMatrix(viewMatrix(costs, 'costs'));
  return runJob({ task: 'assign', costs: matrix, maximize }, { signal });
}
