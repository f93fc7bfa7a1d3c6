import assert from 'node:assert/strict';
import { CksError } from 'convex-kernelized-sorting';
import { ascending, range, sum, transpose } from 'd3-array';
import { table } from './sets.js';

export const CKS = { method: 'cks' };

export const partnersOf = (result) => result.pairs.map((pair) => pair.b);

export const warningCodes = (result) => result.report.warnings.map((warning) => warning.code);

export const rowsOf = ({ rows, cols, data }) => table(rows, cols, (i, j) => data[i * cols + j]);

export function assertClose(actual, expected, tolerance, what = 'the value') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not within ${tolerance} of ${expected}`);
}

/** What every answer for sets of `rows` and `cols` items must satisfy, right or wrong. */
export function assertWellFormed({ pairs, unmatchedA, unmatchedB, soft, report }, rows, cols) {
  assert.equal(pairs.length, Math.min(rows, cols));
  assert.deepEqual([...pairs.map((pair) => pair.a), ...unmatchedA].sort(ascending), range(rows));
  assert.deepEqual([...pairs.map((pair) => pair.b), ...unmatchedB].sort(ascending), range(cols));
  for (const { confidence } of pairs) assert.ok(confidence >= 0 && confidence <= 1, `a confidence is ${confidence}`);
  for (const name of ['hsic', 'objective', 'gap']) assert.ok(Number.isFinite(report[name]), `${name} is not finite`);

  assert.deepEqual([soft.rows, soft.cols, soft.data.length], [rows, cols, rows * cols]);
  for (const weight of soft.data) assert.ok(weight >= 0, `a weight is ${weight}`);
  for (const row of rowsOf(soft)) assertClose(sum(row), Math.min(1, cols / rows), 1e-4, "a row's sum");
  for (const col of transpose(rowsOf(soft))) assertClose(sum(col), Math.min(1, rows / cols), 1e-4, "a column's sum");
}

/** For `assert.throws` and `assert.rejects`: a `CksError` with this code, whose message holds every phrase. */
export function refusal(code, ...phrases) {
  return (error) => {
    assert.ok(error instanceof CksError, `${error} is not a CksError`);
    assert.equal(error.code, code, error.message);
    for (const phrase of phrases) assert.ok(error.message.includes(phrase), `"${error.message}" lacks "${phrase}"`);
    return true;
  };
}
