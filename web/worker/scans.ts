// Checks that read every entry of a matrix, and so are kept off the calling thread.
import { CksError } from '../error.js';
import { entryPath } from '../input/matrix.js';
import { mustBe } from '../input/values.js';
import type { DenseMatrix, MatrixSet } from '../protocol.js';

/** Of the largest entry. Passes the rounding of half-precision arithmetic; the core averages what is left. */
const ASYMMETRY_TOLERANCE = 1e-3;
/** Of the largest entry. A distance computed as 1 − cosine can round to just below zero. */
const NEGATIVITY_TOLERANCE = 1e-6;

export function scanSet({ kind, matrix }: MatrixSet, name: string): void {
  const path = `${name}.${kind}`;
  const scale = largestMagnitude(matrix, path);
  if (kind === 'distances') checkNonNegative(matrix, path, NEGATIVITY_TOLERANCE * scale);
  if (kind !== 'vectors') checkSymmetric(matrix, path, ASYMMETRY_TOLERANCE * scale);
}

export function scanHints(hints: DenseMatrix): void {
  largestMagnitude(hints, 'options.hints', 'invalid-option');
}

export function scanCosts({ cols, data }: DenseMatrix, maximize: boolean): void {
  const forbidden = maximize ? -Infinity : Infinity;
  for (let index = 0; index < data.length; index++) {
    if (Number.isFinite(data[index]) || data[index] === forbidden) continue;
    const expected = `a finite number, or ${forbidden} to forbid the pair`;
    throw mustBe('invalid-input', entryPath('costs', cols, index), expected, data[index]);
  }
}

/** Refuses the first entry that is not finite. */
function largestMagnitude({ cols, data }: DenseMatrix, path: string, code = 'invalid-input'): number {
  let largest = 0;
  for (let index = 0; index < data.length; index++) {
    const value = data[index];
    if (!Number.isFinite(value)) throw mustBe(code, entryPath(path, cols, index), 'a finite number', value);
    largest = Math.max(largest, Math.abs(value));
  }
  return largest;
}

function checkNonNegative({ cols, data }: DenseMatrix, path: string, tolerance: number): void {
  for (let index = 0; index < data.length; index++) {
    if (data[index] >= -tolerance) continue;
    throw new CksError(
      'invalid-input',
      `${entryPath(path, cols, index)} is ${data[index]}, but a distance cannot be negative. ` +
        'Pass similarities as { kernel }.',
    );
  }
}

function checkSymmetric({ cols, data }: DenseMatrix, path: string, tolerance: number): void {
  for (let row = 0; row < cols; row++) {
    for (let col = row + 1; col < cols; col++) {
      const upper = data[row * cols + col];
      const lower = data[col * cols + row];
      if (Math.abs(upper - lower) <= tolerance) continue;
      throw new CksError(
        'invalid-input',
        `${path} must be symmetric, but ${path}[${row}][${col}] is ${upper} and ${path}[${col}][${row}] is ${lower}. ` +
          'Average the matrix with its transpose.',
      );
    }
  }
}
