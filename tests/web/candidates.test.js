import assert from 'node:assert/strict';
import { test } from 'node:test';
import { candidates, match } from 'convex-kernelized-sorting';
import { CKS, refusal } from './support/checks.js';
import { plantedSets } from './support/sets.js';

const twoByThree = { soft: { rows: 2, cols: 3, data: Float32Array.of(0.125, 0.625, 0.25, 0.5, 0, 0.5) } };

test("ranks an item's row or column of the soft match", () => {
  assert.deepEqual(candidates(twoByThree, { a: 0 }), [
    { a: 0, b: 1, weight: 0.625 },
    { a: 0, b: 2, weight: 0.25 },
    { a: 0, b: 0, weight: 0.125 },
  ]);
  assert.deepEqual(candidates(twoByThree, { b: 2 }, { count: 1 }), [{ a: 1, b: 2, weight: 0.5 }]);
});

test('breaks ties by index', () => {
  assert.deepEqual(
    candidates(twoByThree, { a: 1 }).map(({ b }) => b),
    [0, 2, 1],
  );
});

test('lists five, with the planted partner first, from either side of a cloned result', async () => {
  const sets = plantedSets('vectors', 20);
  const result = structuredClone(await match(sets.a, sets.b, CKS));
  for (const [a, b] of sets.partners.entries()) {
    assert.equal(candidates(result, { a }).length, 5);
    assert.equal(candidates(result, { a })[0].b, b);
    assert.equal(candidates(result, { b })[0].a, a);
  }
});

for (const [fault, args, code, phrase] of [
  ['an index past the end', [twoByThree, { a: 2 }], 'invalid-input', 'item.a must be an integer from 0 to 1'],
  ['a bare index', [twoByThree, 0], 'invalid-input', '{ a: index }'],
  ['both sides at once', [twoByThree, { a: 0, b: 0 }], 'invalid-input', 'item is { a, b }'],
  ['a result not awaited', [Promise.resolve(twoByThree), { a: 0 }], 'invalid-input', 'not been awaited'],
  ['a count of zero', [twoByThree, { a: 0 }, { count: 0 }], 'invalid-option', 'options.count'],
]) {
  test(`refuses ${fault}`, () => assert.throws(() => candidates(...args), refusal(code, phrase)));
}
