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

const planned = {
  soft: { rows: 0, cols: 0, data: new Float32Array() },
  plan: {
    rows: 3,
    cols: 4,
    offsets: Int32Array.of(0, 3, 3, 5),
    columns: Int32Array.of(1, 2, 0, 2, 1),
    weights: Float32Array.of(0.5, 0.25, 0.25, 0.75, 0.125),
  },
};

test('reads the plan when soft is empty, from either side, with ties by index', () => {
  const listed = (item, options) => candidates(planned, item, options).map(({ a, b, weight }) => `${a} ${b} ${weight}`);
  assert.deepEqual(listed({ a: 0 }), ['0 1 0.5', '0 0 0.25', '0 2 0.25']);
  assert.deepEqual(listed({ b: 2 }), ['2 2 0.75', '0 2 0.25']);
  assert.deepEqual(listed({ b: 1 }, { count: 1 }), ['0 1 0.5']);
  assert.deepEqual([listed({ a: 1 }), listed({ b: 3 })], [[], []]);
});

test('prefers a filled soft to the plan', () => {
  assert.deepEqual(candidates({ ...planned, ...twoByThree }, { a: 0 }), candidates(twoByThree, { a: 0 }));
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
  ["an index past the plan's end", [planned, { b: 4 }], 'invalid-input', 'item.b must be an integer from 0 to 3'],
  ['a plan that JSON has garbled', [JSON.parse(JSON.stringify(planned)), { a: 0 }], 'invalid-input', 'plan intact'],
  ['a bare index', [twoByThree, 0], 'invalid-input', '{ a: index }'],
  ['both sides at once', [twoByThree, { a: 0, b: 0 }], 'invalid-input', 'item is { a, b }'],
  ['a result not awaited', [Promise.resolve(twoByThree), { a: 0 }], 'invalid-input', 'not been awaited'],
  ['a count of zero', [twoByThree, { a: 0 }, { count: 0 }], 'invalid-option', 'options.count'],
]) {
  test(`refuses ${fault}`, () => assert.throws(() => candidates(...args), refusal(code, phrase)));
}
