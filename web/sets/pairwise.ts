// The two kinds that hold a number for every two items.

import { LIMITS } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { positiveNumber } from '../common/rules.js';
import type { MatrixView } from '../matrices/matrix.js';
import { checkDistances, checkSymmetric } from '../matrices/scans.js';
import { type Kind, OWN_KERNEL, readKindSettings, type Side } from './kind.js';
import { type MatrixSet, matrixBuffers, viewMatrixSet, viewRows } from './matrix-set.js';

export const distances: Kind<MatrixSet<'distances'>> = {
  mostItems: LIMITS.denseItems,

  view(side) {
    const { gamma = 0 } = readKindSettings(side, { gamma: positiveNumber });
    return viewMatrixSet('distances', viewSquare(side), { similarity: 'auto', gamma });
  },

  buffers: matrixBuffers,

  pack(set, name) {
    checkDistances(set.matrix, `${name}.distances`);
    return set;
  },
};

export const kernel: Kind<MatrixSet<'kernel'>> = {
  mostItems: LIMITS.denseItems,

  view(side) {
    readKindSettings(side, {});
    return viewMatrixSet('kernel', viewSquare(side), OWN_KERNEL);
  },

  buffers: matrixBuffers,

  pack(set, name) {
    checkSymmetric(set.matrix, `${name}.kernel`);
    return set;
  },
};

function viewSquare(side: Side): MatrixView {
  const view = viewRows(side);
  if (view.rows === view.cols) return view;
  throw refusal(
    'invalid-input',
    view.path,
    `is ${view.rows} × ${view.cols}, but it must be square: a row and a column for each item. ` +
      'Give rows of features as vectors.',
  );
}
