// Between a `VectorMap`, which is stored, and the matrices that the core reads and writes.
import { refusal } from '../common/mention.js';
import type { VectorMap } from '../common/types.js';
import { isList, isRecord, mustBe } from '../common/values.js';
import { copyMatrix, type DenseMatrix, viewMatrix } from '../matrices/matrix.js';
import { checkFinite } from '../matrices/scans.js';
import type { LearnedAnswers, PackedMap } from '../protocol/learned.js';

const FORMAT = { format: 'cks-map', version: 1 } as const;

export function storeMap({ from, matrix, to, ...facts }: LearnedAnswers['fitMap']): VectorMap {
  return { ...FORMAT, ...facts, from: rowsOf(from)[0], to: rowsOf(to)[0], matrix: rowsOf(matrix) };
}

/** Adding 0 turns −0, which JSON cannot hold, into 0. */
const rowsOf = ({ rows, cols, data }: DenseMatrix): number[][] =>
  Array.from({ length: rows }, (_, row) => Array.from(data.subarray(row * cols, (row + 1) * cols), (x) => x + 0));

export function readMap(map: unknown): PackedMap {
  if (!isRecord(map) || map.format !== FORMAT.format) {
    throw mustBe('invalid-input', 'map', `what fitMap() resolved to, whose format is '${FORMAT.format}'`, map);
  }
  if (map.version !== FORMAT.version) {
    const versions = `version ${JSON.stringify(map.version)}, and this release reads version ${FORMAT.version}`;
    throw refusal('invalid-input', 'map', `has ${versions}. Update convex-kernelized-sorting.`);
  }
  const { normalise } = map;
  if (typeof normalise !== 'boolean') throw mustBe('invalid-input', 'map.normalise', 'true or false', normalise);
  const matrix = copyMatrix(viewMatrix(map.matrix, 'map.matrix'));
  if (matrix.data.length === 0) throw mustBe('invalid-input', 'map.matrix', 'rows of numbers', map.matrix);
  checkFinite(matrix, 'map.matrix');
  const readRow = (name: string, cols: number): DenseMatrix => {
    const row = map[name];
    if (isList(row) && row.length === cols && Array.from(row).every(Number.isFinite)) {
      return { rows: 1, cols, data: Float64Array.from(row as ArrayLike<number>) };
    }
    throw mustBe('invalid-input', `map.${name}`, `an array of ${cols} finite numbers`, row);
  };
  return { normalise, from: readRow('from', matrix.rows), matrix, to: readRow('to', matrix.cols) };
}
