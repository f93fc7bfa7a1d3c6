// Checks that read every entry of a matrix, and so are kept off the calling thread. Good input takes the quickest pass
// that can clear it; finding the entry to blame is left to slower ones.
import { mention, refusal } from '../common/mention.js';
import { mustBe } from '../common/values.js';
import { type DenseMatrix, entryPath } from './matrix.js';

/** Of the largest entry. Passes the rounding of half-precision arithmetic; the core averages what is left. */
const ASYMMETRY_TOLERANCE = 1e-3;
/** Of the largest entry. A distance computed as 1 − cosine can round to just below zero. */
const NEGATIVITY_TOLERANCE = 1e-6;
/** A square of this side and its mirror image stay in the cache together. */
const TILE = 64;

export function checkFinite({ cols, data }: DenseMatrix, path: string, code = 'invalid-input'): void {
  for (let index = 0; index < data.length; index++) {
    if (!Number.isFinite(data[index])) throw mustBe(code, entryPath(path, cols, index), 'a finite number', data[index]);
  }
}

export function checkCosts({ cols, data }: DenseMatrix, maximize: boolean): void {
  const forbidden = maximize ? -Infinity : Infinity;
  for (let index = 0; index < data.length; index++) {
    if (Number.isFinite(data[index]) || data[index] === forbidden) continue;
    const expected = `a finite number, or ${forbidden} to forbid the pair`;
    throw mustBe('invalid-input', entryPath('costs', cols, index), expected, data[index]);
  }
}

export function checkDistances(matrix: DenseMatrix, path: string): void {
  const { cols, data } = matrix;
  if (firstBelow(data, 0) >= 0) {
    checkFinite(matrix, path);
    const index = firstBelow(data, -NEGATIVITY_TOLERANCE * largestMagnitude(data));
    if (index >= 0) {
      throw refusal(
        'invalid-input',
        entryPath(path, cols, index),
        `is ${data[index]}, but a distance cannot be negative. Give similarities as a kernel.`,
      );
    }
  }
  checkSymmetric(matrix, path);
}

/** Refuses an entry that is not finite too. */
export function checkSymmetric(matrix: DenseMatrix, path: string): void {
  const gap = widestGap(matrix);
  // Any one entry that is large enough clears the matrix, and it is mostly among the first.
  if (gap < Infinity && matrix.data.some((value) => gap <= ASYMMETRY_TOLERANCE * Math.abs(value))) return;
  checkFinite(matrix, path);
  refuseFirstGap(matrix, path, ASYMMETRY_TOLERANCE * largestMagnitude(matrix.data));
}

/** Between an entry and its mirror image. Infinity if any entry is not finite. */
function widestGap(matrix: DenseMatrix): number {
  let widest = 0;
  for (let top = 0; top < matrix.cols; top += TILE) {
    for (let left = top; left < matrix.cols; left += TILE) widest = widestGapInTile(matrix, top, left, widest);
  }
  return widest;
}

function widestGapInTile({ cols, data }: DenseMatrix, top: number, left: number, soFar: number): number {
  const bottom = Math.min(top + TILE, cols);
  const right = Math.min(left + TILE, cols);
  let widest = soFar;
  for (let row = top; row < bottom; row++) {
    const end = row * cols + right;
    for (let upper = row * cols + left, lower = left * cols + row; upper < end; upper++, lower += cols) {
      const gap = Math.abs(data[upper] - data[lower]);
      if (!(gap <= widest)) widest = Number.isNaN(gap) ? Infinity : gap;
    }
  }
  return widest;
}

function refuseFirstGap({ cols, data }: DenseMatrix, path: string, tolerance: number): void {
  for (let row = 0; row < cols; row++) {
    for (let col = row + 1; col < cols; col++) {
      const upper = data[row * cols + col];
      const lower = data[col * cols + row];
      if (Math.abs(upper - lower) <= tolerance) continue;
      throw refusal(
        'invalid-input',
        path,
        'must be symmetric, but ',
        mention(`${path}[${row}][${col}]`),
        ` is ${upper} and `,
        mention(`${path}[${col}][${row}]`),
        ` is ${lower}. Average the matrix with its transpose.`,
      );
    }
  }
}

function firstBelow(data: DenseMatrix['data'], bound: number): number {
  for (let index = 0; index < data.length; index++) if (data[index] < bound) return index;
  return -1;
}

function largestMagnitude(data: DenseMatrix['data']): number {
  let largest = 0;
  for (let index = 0; index < data.length; index++) largest = Math.max(largest, Math.abs(data[index]));
  return largest;
}
