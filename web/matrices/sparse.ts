import type { SparseMatrix } from '../common/types.js';
import { isCount, isList, isRecord } from '../common/values.js';

/** Checks that the parts fit together, without reading the entries. */
export function isSparseMatrix(value: unknown): value is SparseMatrix {
  if (!isRecord(value)) return false;
  const { rows, cols, offsets, columns, weights } = value;
  if (!isCount(rows) || !isCount(cols) || !isList(offsets) || !isList(columns) || !isList(weights)) return false;
  return offsets.length === rows + 1 && offsets[rows] === columns.length && columns.length === weights.length;
}

/** By counting sort. A row of the answer is in order of index, not of weight. */
export function transpose({ rows, cols, offsets, columns, weights }: SparseMatrix): SparseMatrix {
  const turned = {
    rows: cols,
    cols: rows,
    offsets: new Int32Array(cols + 1),
    columns: new Int32Array(columns.length),
    weights: new Float32Array(columns.length),
  };
  for (const col of columns) turned.offsets[col + 1]++;
  for (let col = 0; col < cols; col++) turned.offsets[col + 1] += turned.offsets[col];
  const next = turned.offsets.slice();
  for (let row = 0; row < rows; row++) {
    for (let entry = offsets[row]; entry < offsets[row + 1]; entry++) {
      const place = next[columns[entry]]++;
      turned.columns[place] = row;
      turned.weights[place] = weights[entry];
    }
  }
  return turned;
}
