// Sets with little or nothing to go on still get an answer.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { assertUnreliable, assertWellFormed, METHODS, partnersOf } from './support/checks.js';
import { KINDS, paint, plant, plantedSets, randomPoints, table } from './support/sets.js';

for (const method of METHODS) describe(`method '${method}'`, () => testDegenerateSets(method));

function testDegenerateSets(method) {
  for (const [kind, { items, toSet }] of Object.entries(KINDS)) {
    test(`answers for one, two or three ${kind} items on either side`, async () => {
      for (const [rows, cols] of table(3, 3, (i, j) => [i + 1, j + 1]).flat()) {
        assertWellFormed(await match(toSet(items(rows)), toSet(items(cols, 2)), { method }), rows, cols);
      }
    });

    test(`pairs duplicates in ${kind} with either copy, and the rest exactly`, async () => {
      const distinct = items(20);
      const originals = [...distinct, distinct[0], distinct[1]];
      const { shuffled } = plant(originals);
      const result = await match(toSet(originals), toSet(shuffled), { method });
      assertWellFormed(result, 22, 22);
      for (const { a, b } of result.pairs) assert.equal(shuffled[b], originals[a]);
    });

    test(`calls a match of ${kind} unreliable when all items are the same`, async () => {
      const same = toSet(Array(8).fill(items(1)[0]));
      const result = await match(same, same, { method });
      assertWellFormed(result, 8, 8);
      assertUnreliable(result);
    });
  }

  for (const [name, kind, blank] of [
    ['an empty document', 'documents', ''],
    ['a document with no words', 'documents', ' \n…!? \ud800'],
    ['a white image', 'images', paint(8, 8, () => [255, 255, 255, 255])],
    ['a transparent image of one pixel', 'images', paint(1, 1, () => [0, 0, 0, 0])],
  ]) {
    test(`${name} does not disturb the other pairs`, async () => {
      const items = [blank, ...plantedSets(kind, 20).a[kind]];
      const { shuffled, partners } = plant(items);
      const result = await match({ [kind]: items }, { [kind]: shuffled }, { method });
      assertWellFormed(result, 21, 21);
      assert.deepEqual(partnersOf(result), partners);
    });
  }

  for (const [name, set] of Object.entries({
    'empty documents': { documents: Array(6).fill('') },
    'zero vectors under the cosine': { vectors: table(6, 3, () => 0), similarity: 'cosine' },
    'a zero kernel': { kernel: table(6, 6, () => 0) },
    'an identity kernel': { kernel: table(6, 6, (i, j) => Number(i === j)) },
  })) {
    test(`answers for ${name}, but does not vouch for it`, async () => {
      for (const other of [set, { vectors: randomPoints(6) }]) {
        const result = await match(set, other, { method });
        assertWellFormed(result, 6, 6);
        assert.equal(result.reliable, false);
      }
    });
  }

  for (const kind of ['vectors', 'distances', 'kernel']) {
    test(`recovers ${kind} whose values are huge or tiny`, async () => {
      const { a, b, partners } = plantedSets(kind, 15);
      for (const factor of [1e-60, 1e-25, 1e25, 1e60]) {
        const scale = (set) => ({ [kind]: set[kind].map((row) => row.map((value) => value * factor)) });
        const result = await match(scale(a), scale(b), { method });
        assertWellFormed(result, 15, 15);
        assert.deepEqual(partnersOf(result), partners, `scaled by ${factor}`);
      }
    });
  }
}
