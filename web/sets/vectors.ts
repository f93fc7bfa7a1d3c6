import { LIMITS } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { checkFinite } from '../matrices/scans.js';
import { chooseKernel, type Kind, readKindSettings, SIMILARITY } from './kind.js';
import { type MatrixSet, matrixBuffers, viewMatrixSet, viewRows } from './matrix-set.js';

export const vectors: Kind<MatrixSet<'vectors'>> = {
  mostItems: LIMITS.sparseItems,

  view(side) {
    const settings = readKindSettings(side, SIMILARITY);
    const rows = viewRows(side);
    if (rows.cols === 0) throw refusal('invalid-input', side.path, 'has empty rows. Give each item a number.');
    return viewMatrixSet('vectors', rows, chooseKernel(side, settings));
  },

  buffers: matrixBuffers,

  pack(set, name) {
    checkFinite(set.matrix, `${name}.vectors`);
    return set;
  },
};
