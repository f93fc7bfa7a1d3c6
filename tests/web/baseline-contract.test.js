// What the methods that the paper compares with all take, return and refuse.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { candidates, match } from 'convex-kernelized-sorting';
import { cross, mean } from 'd3-array';
import { assertFinds, assertUnreliable, assertWellFormed, partnersOf, refusal } from './support/checks.js';
import { KINDS, plantedSets } from './support/sets.js';

const ITEM_LIMITS = { ks: 2000, 'ks-p': 1000, lsom: 1000, manifold: 1000, cca: 2000, length: 2000 };

const texts = plantedSets('documents', 40);

for (const [method, limit] of Object.entries(ITEM_LIMITS)) {
  describe(`method '${method}'`, () => {
    const kinds = method === 'length' ? ['documents'] : Object.keys(KINDS);
    const setOf = (kind, count, seed) => KINDS[kind].toSet(KINDS[kind].items(count, seed));

    test('recovers a shuffled copy, and trusts it', async () => {
      for (const kind of kinds) {
        const { a, b, partners } = plantedSets(kind, 40);
        const result = await match(a, b, { method, hints: false });
        assertWellFormed(result, 40, 40);
        // Some of the documents are equally long.
        assertFinds(result, partners, method === 'length' ? 0.7 : 1);
        assert.deepEqual([result.report.method, result.report.hintsUsed, result.reliable], [method, false, true]);
        const heaviest = mean(result.pairs, ({ a, b }) => Number(candidates(result, { a })[0].b === b));
        assert.ok(heaviest >= 0.7, `soft favours the partner of only ${heaviest} of the ${kind}`);
      }
    });

    test('does not trust a match of unrelated sets', async () => {
      const [a, b] = [1, 2].map((seed) => setOf('documents', 40, seed));
      const result = await match(a, b, { method, minConfidence: 0.5 });
      assertUnreliable(result);
      assert.deepEqual(result.pairs, []);
    });

    test('takes tiny sets, unequal sizes and unlike kinds', async () => {
      const sizes = [
        [1, 1],
        [2, 2],
        [3, 3],
        [1, 4],
        [5, 2],
        [9, 14],
        [14, 9],
      ];
      for (const [kind, [rows, cols]] of cross(kinds, sizes)) {
        assertWellFormed(await match(setOf(kind, rows), setOf(kinds[0], cols, 2), { method }), rows, cols);
      }
    });

    test('takes a set of identical items', async () => {
      for (const kind of kinds) {
        const same = KINDS[kind].toSet(Array(8).fill(KINDS[kind].items(1)[0]));
        assertWellFormed(await match(same, same, { method }), 8, 8);
      }
    });

    test('depends on the seed only if it has a start', async () => {
      const [a, b] = [1, 2].map((seed) => setOf('documents', 15, seed));
      const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => match(a, b, { method, seed })));
      assert.deepEqual(again, first);
      const compare = ['manifold', 'length'].includes(method) ? assert.deepEqual : assert.notDeepEqual;
      compare(partnersOf(other), partnersOf(first));
    });

    test('refuses constraints, hints and a tolerance', async () => {
      const options = [
        ['known', [[0, 0]]],
        ['forbidden', [[0, 0]]],
        ['tolerance', 0.1],
        ['hints', true],
        ['hints', [[1]]],
      ];
      for (const [name, value] of options) {
        const call = match(texts.a, texts.b, { method, [name]: value });
        await assert.rejects(call, refusal('invalid-option', `options.${name} `));
      }
    });

    test('refuses one item more than its limit', async () => {
      const call = match(texts.a, { documents: Array(limit + 1).fill('') }, { method });
      await assert.rejects(call, refusal('too-large', 'b.documents', `the limit is ${limit.toLocaleString('en')}`));
    });
  });
}

test("'length' refuses anything but documents, on either side", async () => {
  for (const kind of ['images', 'vectors', 'distances', 'kernel']) {
    const { a: other } = plantedSets(kind, 3);
    await assert.rejects(match(other, texts.b, { method: 'length' }), refusal('invalid-option', `a is { ${kind} }`));
    await assert.rejects(match(texts.a, other, { method: 'length' }), refusal('invalid-option', `b is { ${kind} }`));
  }
});

for (const [method, kind, name, value] of [
  ['length', 'documents', 'terms', 'words'],
  ['length', 'documents', 'similarity', 'cosine'],
  ['length', 'documents', 'gamma', 1],
  ['manifold', 'vectors', 'gamma', 1],
  ['manifold', 'vectors', 'similarity', 'gaussian'],
  ['manifold', 'images', 'gamma', 1],
  ['manifold', 'distances', 'gamma', 1],
]) {
  test(`'${method}' refuses the setting ${name} of ${kind}`, async () => {
    const { a, b } = plantedSets(kind, 3);
    const expected = refusal('invalid-option', `b.${name} `, `no meaning with method '${method}'`);
    await assert.rejects(match(a, { ...b, [name]: value }, { method }), expected);
  });
}

test("'manifold' honours the cosine, which ignores the lengths of vectors", async () => {
  const { a, b, partners } = plantedSets('vectors', 30);
  const vectors = b.vectors.map((row, i) => row.map((value) => value * (1 + i)));
  const similarity = 'cosine';
  assertFinds(await match({ ...a, similarity }, { vectors, similarity }, { method: 'manifold' }), partners, 1);
});
