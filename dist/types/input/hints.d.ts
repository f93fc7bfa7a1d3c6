import type { Shape } from '../matrices/matrix.js';
import type { SolverOptions } from '../protocol/messages.js';
/** Checks the scores and copies them. The scan of a matrix's values is left to the worker. */
export declare function snapshotHints(hints: boolean | object, { rows, cols }: Shape): SolverOptions['hints'];
