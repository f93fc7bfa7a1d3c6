// Compares confidences with the planted answer.
import assert from 'node:assert/strict';
import { match } from 'convex-kernelized-sorting';
import { range, sum } from 'd3-array';
import { plant } from './sets.js';

export const isSure = ({ confidence }) => confidence >= 0.9;

export const countRight = (pairs) => pairs.filter(({ right }) => right).length;

export const expectedRight = (pairs) => sum(pairs, ({ confidence }) => confidence);

/** Matches lists in which item i belongs with item i, below `shared`. The second is shuffled, and each pair gains `right`. */
export async function matchAligned(kind, first, second, { shared = Infinity, ...options } = {}) {
  const { shuffled, partners } = plant(second);
  const result = await match({ [kind]: first }, { [kind]: shuffled }, options);
  const pairs = result.pairs.map((pair) => ({ ...pair, right: pair.a < shared && partners[pair.a] === pair.b }));
  return { ...result, pairs };
}

/** The results for the seeds from 1 to `count`. */
export const overSeeds = (count, run) => Promise.all(range(1, count + 1).map(run));

export const pairsOf = (results) => results.flatMap(({ pairs }) => pairs);

/** Fails unless there are `fewest` pairs at 0.9 or more, of which the share `least` is right. */
export function assertSureAreRight(pairs, least, fewest) {
  const sure = pairs.filter(isSure);
  assert.ok(sure.length >= fewest, `only ${sure.length} pairs are at 0.9 or more`);
  assert.ok(countRight(sure) >= least * sure.length, `${countRight(sure)} of ${sure.length} at 0.9 or more are right`);
}
