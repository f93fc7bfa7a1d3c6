import { CksError } from '../common/error.js';
import type { Shape } from '../matrices/matrix.js';
import { copyMatrix, viewMatrix } from '../matrices/matrix.js';
import type { SolverOptions } from '../protocol/messages.js';

/** Checks the shape of the caller's own scores and copies them. The scan of their values is left to the worker. */
export function snapshotHints(hints: boolean | object, { rows, cols }: Shape): SolverOptions['hints'] {
  if (typeof hints === 'boolean') return hints;
  const view = viewMatrix(hints, 'options.hints', 'invalid-option');
  if (view.rows === rows && view.cols === cols) return copyMatrix(view);
  throw new CksError(
    'invalid-option',
    `options.hints is ${view.rows} × ${view.cols}, but it must be ${rows} × ${cols}: ` +
      'a row for each item of a, and a column for each item of b.',
  );
}
