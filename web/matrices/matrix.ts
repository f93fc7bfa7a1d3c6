// Reads either form of `MatrixLike`. Viewing and copying are separate so that a size can be refused before the copy.

import { allocate } from '../common/allocate.js';
import { checkLimit, LIMITS } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { isCount, isList, isRecord, mustBe, typeName } from '../common/values.js';

export interface Shape {
  rows: number;
  cols: number;
}

export interface DenseMatrix extends Shape {
  data: Float32Array<ArrayBuffer> | Float64Array<ArrayBuffer>;
}

export interface MatrixView {
  path: string;
  /** Of the error that refuses it. */
  code: string;
  rows: number;
  cols: number;
  /** The caller's own storage: a list for each row, or a single list of every entry. */
  chunks: ArrayLike<unknown>[];
}

export function viewMatrix(matrix: unknown, path: string, code = 'invalid-input'): MatrixView {
  if (isList(matrix)) return viewRows(matrix, path, code);
  if (isRecord(matrix)) return viewFlat(matrix, path, code);
  throw mustBe(code, path, 'an array of rows or { rows, cols, data }', matrix);
}

/** Single precision stays single; everything else becomes double, which loses nothing. */
export function copyMatrix({ path, code, rows, cols, chunks }: MatrixView): DenseMatrix {
  const isSingle = chunks.every((chunk) => typeName(chunk) === 'Float32Array');
  const data = allocate<DenseMatrix['data']>(isSingle ? Float32Array : Float64Array, rows * cols);
  let next = 0;
  for (const chunk of chunks) {
    if (holdsOnlyNumbers(chunk)) {
      data.set(chunk, next);
      next += chunk.length;
      continue;
    }
    // `set` would quietly turn null into 0 and '1' into 1.
    for (let k = 0; k < chunk.length; k++, next++) {
      const value = chunk[k];
      if (typeof value !== 'number') throw mustBe(code, entryPath(path, cols, next), 'a number', value);
      data[next] = value;
    }
  }
  return { rows, cols, data };
}

/** How messages name the entry at a row-major index. */
export function entryPath(path: string, cols: number, index: number): string {
  return `${path}[${Math.floor(index / cols)}][${index % cols}]`;
}

function viewRows(matrix: ArrayLike<unknown>, path: string, code: string): MatrixView {
  const rows = matrix.length;
  const cols = isList(matrix[0]) ? matrix[0].length : 0;
  checkSize(path, rows, cols);
  const chunks: ArrayLike<unknown>[] = [];
  for (let index = 0; index < rows; index++) {
    const row = matrix[index];
    if (!isList(row)) throw mustBe(code, `${path}[${index}]`, 'a row: an array of numbers', row);
    if (row.length !== cols) {
      throw refusal(
        code,
        `${path}[${index}]`,
        `has length ${row.length}, but row 0 has length ${cols}. Give every row the same length.`,
      );
    }
    chunks.push(row);
  }
  return { path, code, rows, cols, chunks };
}

function viewFlat({ rows, cols, data }: Record<string, unknown>, path: string, code: string): MatrixView {
  if (!isCount(rows)) throw mustBe(code, `${path}.rows`, 'the number of rows', rows);
  if (!isCount(cols)) throw mustBe(code, `${path}.cols`, 'the number of columns', cols);
  checkSize(path, rows, cols);
  if (!isList(data) || data.length !== rows * cols) {
    throw mustBe(code, `${path}.data`, `an array of ${rows} × ${cols} = ${rows * cols} numbers`, data);
  }
  return { path, code, rows, cols, chunks: [data] };
}

function checkSize(path: string, rows: number, cols: number): void {
  // Rows cost memory even when they are empty.
  checkLimit(path, Math.max(rows * cols, rows), 'entries', LIMITS.entries, 'Use fewer rows or columns.');
}

function holdsOnlyNumbers(list: ArrayLike<unknown>): list is ArrayLike<number> {
  return ArrayBuffer.isView(list) && typeof list[0] === 'number';
}
