import assert from 'node:assert/strict';
import { CksError } from 'convex-kernelized-sorting';
import { ascending, range, sum, transpose } from 'd3-array';
import { table } from './sets.js';

export const CKS = { method: 'cks' };

/** The default method, with nothing compared across the sets. */
export const BY_STRUCTURE = { hints: false };

export const METHODS = ['auto', 'cks'];

export const partnersOf = (result) => result.pairs.map((pair) => pair.b);

export const warningCodes = (result) => result.report.warnings.map((warning) => warning.code);

export const rowsOf = ({ rows, cols, data }) => table(rows, cols, (i, j) => data[i * cols + j]);

export function assertClose(actual, expected, tolerance, what = 'the value') {
  assert.ok(Math.abs(actual - expected) <= tolerance, `${what} is ${actual}, not within ${tolerance} of ${expected}`);
}

/** Fails unless at least the share `least` of the planted pairs was found. `partners` has -1 for an item with none. */
export function assertFinds({ pairs }, partners, least) {
  const right = pairs.filter(({ a, b }) => partners[a] === b).length;
  const planted = partners.filter((b) => b >= 0).length;
  assert.ok(right >= least * planted, `only ${right} of ${planted} planted pairs were found`);
}

export function assertUnreliable(result) {
  assert.equal(result.reliable, false);
  assert.ok(warningCodes(result).includes('unreliable'), 'there is no warning');
}

/** What every answer for sets of `rows` and `cols` items must satisfy, right or wrong, given the `known` option. */
export function assertWellFormed({ pairs, unmatchedA, unmatchedB, soft, report }, rows, cols, known = []) {
  const sides = [rows, cols].map((size, side) => knownItems(known, side, size));
  const freePairs = Math.min(...sides.map(({ free }) => free));
  assert.equal(pairs.length, freePairs + sum(sides[0].totals.values()));
  assert.deepEqual([...pairs.map((pair) => pair.a), ...unmatchedA].sort(ascending), range(rows));
  assert.deepEqual([...pairs.map((pair) => pair.b), ...unmatchedB].sort(ascending), range(cols));
  for (const { confidence } of pairs) assert.ok(confidence >= 0 && confidence <= 1, `a confidence is ${confidence}`);
  for (const name of report.method === 'cks' ? ['hsic', 'objective', 'gap'] : ['hsic']) {
    assert.ok(Number.isFinite(report[name]), `${name} is not finite`);
  }

  assert.deepEqual([soft.rows, soft.cols, soft.data.length], [rows, cols, rows * cols]);
  for (const weight of soft.data) assert.ok(weight >= 0, `a weight is ${weight}`);
  const tolerance = report.method === 'cks' ? 1e-4 : 1e-3;
  for (const [side, lines] of [rowsOf(soft), transpose(rowsOf(soft))].entries()) {
    const { totals, free } = sides[side];
    // Only 'cks' spreads the weight evenly over the larger set.
    const isFixed = (item) => report.method === 'cks' || free === freePairs || totals.has(item);
    for (const [item, line] of lines.entries()) {
      const what = `the weight of item ${item} of ${'ab'[side]}`;
      if (isFixed(item)) assertClose(sum(line), totals.get(item) ?? freePairs / free, tolerance, what);
      else assert.ok(sum(line) <= 1 + tolerance, `${what} is ${sum(line)}`);
    }
  }
}

/** The total weight due to each item that `known` names on one side, and how many items it leaves free. */
function knownItems(known, side, size) {
  const named = known.filter((pair) => pair[side] !== null);
  const totals = new Map(named.map((pair) => [pair[side], Number(pair[1 - side] !== null)]));
  return { totals, free: size - totals.size };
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

/** What the plan of every answer must satisfy, for sets of `rows` and `cols` items. */
export function assertSoundPlan({ plan }, rows, cols) {
  const { offsets, columns, weights } = plan;
  assert.deepEqual(
    [offsets, columns, weights].map((part) => part.constructor),
    [Int32Array, Int32Array, Float32Array],
  );
  assert.deepEqual([plan.rows, plan.cols, offsets.length, offsets[0]], [rows, cols, rows + 1, 0]);
  assert.deepEqual([columns.length, weights.length], [offsets[rows], offsets[rows]]);
  assert.ok(columns.length <= 16 * (rows + cols), `${columns.length} entries are not sparse`);
  for (let row = 0; row < rows; row++) {
    assert.ok(offsets[row] <= offsets[row + 1], `row ${row} ends before it starts`);
    const [partners, line] = [columns, weights].map((part) => part.subarray(offsets[row], offsets[row + 1]));
    assert.equal(new Set(partners).size, partners.length, `row ${row} repeats a partner`);
    assert.ok(
      partners.every((col) => col >= 0 && col < cols),
      `row ${row} has a partner out of range`,
    );
    assert.ok(
      line.every((weight, k) => weight >= 0 && weight <= (line[k - 1] ?? 1.001)),
      `row ${row} is not heaviest first`,
    );
    assert.ok(sum(line) <= 1.001, `row ${row} sums to ${sum(line)}`);
  }
}
