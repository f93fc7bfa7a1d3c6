// The rows of a matrix as items.
import { CksError } from '../../common/error.js';
import { checkLimit, LIMITS } from '../../common/limits.js';
import { type Contents, isMatrix, type Reading } from '../common/source.js';

export interface NumberArray {
  rows: number;
  cols: number;
  /** Row by row. */
  data: Float64Array;
  names?: string[];
}

/** Checks the size that a file states before any memory is taken for it. */
export function emptyArray(rows: number, cols: number): NumberArray {
  if (rows * cols === 0) throw new CksError('empty', 'It holds no numbers.');
  checkLimit('It', rows * cols, 'numbers, counting zeros', LIMITS.entries, 'Use fewer rows or columns.');
  checkLimit('It', rows, 'rows', LIMITS.sparseItems, 'Split it into smaller sets.');
  return { rows, cols, data: new Float64Array(rows * cols) };
}

export function checkSquare(rows: number, cols: number): void {
  if (rows === cols) return;
  const shape = `${rows} rows and ${cols} columns of numbers`;
  throw new CksError('invalid-table', `It has ${shape}, but a matrix must be square. Read features as vectors.`);
}

export async function rowsOf(
  { rows, cols, data, names }: NumberArray,
  { as, pace }: Reading,
): Promise<Contents<Float64Array>> {
  if (isMatrix(as)) checkSquare(rows, cols);
  const contents: Contents<Float64Array> = { items: [], skipped: [] };
  for (let row = 0; row < rows; row++) {
    await pace();
    const value = data.subarray(row * cols, (row + 1) * cols);
    const label = names?.[row] ?? `item ${row + 1}`;
    let column = 0;
    while (column < cols && Number.isFinite(value[column])) column++;
    if (column === cols) {
      contents.items.push({ label, value });
      continue;
    }
    const fault = `has no finite number in column ${column + 1}.`;
    if (isMatrix(as)) throw new CksError('invalid-table', `Its row ${row + 1} ${fault}`);
    contents.skipped.push({ name: label, code: 'invalid-row', message: `It ${fault}` });
  }
  return contents;
}
