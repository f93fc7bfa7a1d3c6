// The default method, on structure alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { candidates, match } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import { assertFinds, assertWellFormed, BY_STRUCTURE, partnersOf } from './support/checks.js';
import { jitter, KINDS, noisySets, overlappingSets, plant, plantedSets, randomPoints } from './support/sets.js';

test("is the default, and reports as 'auto'", async () => {
  const { a, b } = noisySets('vectors', 20);
  const result = await match(a, b);
  assert.equal(result.report.method, 'auto');
  assert.equal(result.report.gap, undefined);
  assert.deepEqual(await match(a, b, { method: 'auto', hints: true }), result);
});

test('gives equal output for equal seeds', async () => {
  const { a, b } = noisySets('vectors', 30);
  assert.deepEqual(await match(a, b, { seed: 5 }), await match(a, b, { seed: 5 }));
});

for (const kind of Object.keys(KINDS)) {
  test(`recovers a planted permutation of ${kind}, and vouches for it`, async () => {
    const { a, b, partners } = plantedSets(kind, 80);
    const result = await match(a, b, BY_STRUCTURE);
    assert.deepEqual(partnersOf(result), partners);
    assertWellFormed(result, 80, 80);
    assert.equal(result.reliable, true);
    assert.deepEqual(result.report.warnings, []);
    assertFinds({ pairs: result.pairs.filter(({ confidence }) => confidence >= 0.9) }, partners, 0.8);
  });
}

for (const kind of ['documents', 'vectors', 'kernel']) {
  for (const [onlyInA, onlyInB] of [
    [0, 8],
    [8, 0],
  ]) {
    test(`finds the shared items of ${72 + onlyInA} ${kind} against ${72 + onlyInB}`, async () => {
      const { a, b, partners } = overlappingSets(kind, 72, onlyInA, onlyInB);
      const result = await match(a, b, BY_STRUCTURE);
      assertWellFormed(result, 72 + onlyInA, 72 + onlyInB);
      assertFinds(result, partners, 0.9);
    });
  }
}

test('recovers six points, which are too few to refine', async () => {
  const { a, b, partners } = plantedSets('distances', 6);
  assert.deepEqual(partnersOf(await match(a, b, BY_STRUCTURE)), partners);
});

test("ranks an item's near twin second, even when the best is nearly certain", async () => {
  const points = randomPoints(60);
  const all = [...points, ...jitter([points[0]], 0.1)];
  const { shuffled, partners } = plant(all);
  const result = await match({ vectors: all }, { vectors: shuffled }, BY_STRUCTURE);
  const best = candidates(result, { a: 0 }, { count: 2 }).map(({ b }) => b);
  assert.deepEqual(best, [partners[0], partners[60]]);
});

/** From 0.001 to 1,000, in no order. */
const wildFactor = (index) => 10 ** (((index * 5) % 13) / 2 - 3);

for (const [change, distort] of Object.entries({
  'columns on wildly different scales': (row) => row.map((value, column) => value * wildFactor(column)),
  'rows on wildly different scales': (row, index) => row.map((value) => value * wildFactor(index)),
  'a large offset': (row) => row.map((value) => value + 1000),
  'constant columns added': (row) => [...row, ...range(3)],
})) {
  test(`recovers vectors with ${change} on one side`, async () => {
    const points = randomPoints(80, 1, 12);
    const { shuffled, partners } = plant(jitter(points, 0.02).map(distort));
    assertFinds(await match({ vectors: points }, { vectors: shuffled }, BY_STRUCTURE), partners, 0.95);
  });
}
