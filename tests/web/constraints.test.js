// Known and forbidden pairs.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import { assertFinds, assertWellFormed, METHODS, partnersOf, refusal, rowsOf } from './support/checks.js';
import { mirroredSets, overlappingSets, plantedSets } from './support/sets.js';

const indexPairs = ({ pairs }) => pairs.map(({ a, b }) => [a, b]);

function assertObeys(result, { known = [], forbidden = [] }) {
  const soft = rowsOf(result.soft);
  assertWellFormed(result, result.soft.rows, result.soft.cols, known);
  for (const [a, b] of known) {
    if (b === null) assert.ok(result.unmatchedA.includes(a), `item ${a} of a has a partner`);
    else if (a === null) assert.ok(result.unmatchedB.includes(b), `item ${b} of b has a partner`);
    else assert.deepEqual([result.pairs.find((pair) => pair.a === a), soft[a][b]], [{ a, b, confidence: 1 }, 1]);
  }
  for (const [a, b] of forbidden) {
    assert.ok(!result.pairs.some((pair) => pair.a === a && pair.b === b), `[${a}, ${b}] was paired`);
    assert.equal(soft[a][b], 0);
  }
}

for (const method of METHODS) {
  describe(`method '${method}'`, () => {
    for (const [onlyInA, onlyInB] of [
      [0, 0],
      [0, 6],
      [6, 0],
    ]) {
      test(`obeys pairs that go against the evidence, for ${20 + onlyInA} against ${20 + onlyInB}`, async () => {
        // Copied documents, so that under 'auto' the hints favour the planted pairs too.
        const { a, b, partners } = overlappingSets('documents', 20, onlyInA, onlyInB);
        const [first, second, third, fourth, ...rest] = [...partners.entries()].filter(([, item]) => item >= 0);
        const known = [
          [first[0], second[1]],
          [third[0], null],
          [null, fourth[1]],
        ];
        const constraints = { known, forbidden: rest.slice(0, 3) };
        assertObeys(await match(a, b, { method, ...constraints }), constraints);
      });
    }

    test('a few known pairs choose between two matches that fit equally well', async () => {
      const { a, b, partners, mirrored } = mirroredSets(30);
      for (const answer of [partners, mirrored]) {
        const known = [0, 2, 4].map((item) => [item, answer[item]]);
        assert.deepEqual(partnersOf(await match(a, b, { method, known })), answer);
      }
    });

    test('forbidding one of two matches that fit equally well gives the other', async () => {
      const { a, b, partners, mirrored } = mirroredSets(30);
      assert.deepEqual(partnersOf(await match(a, b, { method, forbidden: [...mirrored.entries()] })), partners);
      assert.deepEqual(partnersOf(await match(a, b, { method, forbidden: [...partners.entries()] })), mirrored);
    });

    test('recovers the shared items once the orphans are named', async () => {
      const { a, b, partners } = overlappingSets('distances', 20, 8, 12);
      const known = [
        ...range(28)
          .filter((item) => partners[item] < 0)
          .map((item) => [item, null]),
        ...range(32)
          .filter((item) => !partners.includes(item))
          .map((item) => [null, item]),
      ];
      const result = await match(a, b, { method, known });
      assertObeys(result, { known });
      assertFinds(result, partners, 1);
    });

    test('the smaller set is the one with fewer items once the orphans are set aside', async () => {
      const { a, b } = overlappingSets('vectors', 10, 0, 2);
      const known = range(5).map((item) => [null, item]);
      assertObeys(await match(a, b, { method, known }), { known });
    });

    test('minConfidence never drops a known pair', async () => {
      const { a, b, partners } = plantedSets('vectors', 12);
      const { pairs } = await match(a, b, { method, known: [[0, partners[1]]], minConfidence: 1 });
      assert.deepEqual(pairs[0], { a: 0, b: partners[1], confidence: 1 });
    });

    test('answers when nothing is left to decide', async () => {
      const { a, b } = plantedSets('vectors', 4);
      for (const entry of [(item) => [item, 3 - item], (item) => [item, null], (item) => [null, item]]) {
        const known = range(4).map(entry);
        assertObeys(await match(a, b, { method, known }), { known });
      }
    });

    test('finds the only match that the forbidden pairs leave', async () => {
      const { a, b } = plantedSets('vectors', 5);
      const forbidden = range(5).flatMap((item) => range(item).map((earlier) => [item, earlier]));
      const result = await match(a, b, { method, forbidden });
      assertObeys(result, { forbidden });
      assert.deepEqual(indexPairs(result), [...range(5).entries()]);
    });

    test('refuses forbidden pairs that leave no full match', async () => {
      const { a, b } = plantedSets('vectors', 3);
      const forbidden = [0, 1].flatMap((item) => [
        [item, 0],
        [item, 1],
      ]);
      await assert.rejects(match(a, b, { method, forbidden }), refusal('infeasible'));
      const cornered = { method, forbidden: forbidden.slice(0, 2), known: [[2, 2]] };
      await assert.rejects(match(a, b, cornered), refusal('infeasible'));
    });

    test('ignores exact repeats', async () => {
      const { a, b } = plantedSets('vectors', 10);
      const known = [
        [0, 1],
        [1, null],
        [null, 0],
      ];
      const forbidden = [
        [3, 2],
        [2, 3],
        [1, 5],
      ];
      const twice = { known: [...known, ...known], forbidden: [...forbidden, ...forbidden.toReversed()] };
      assert.deepEqual(await match(a, b, { method, ...twice }), await match(a, b, { method, known, forbidden }));
    });
  });
}

const fourBySix = overlappingSets('vectors', 4, 0, 2);

/** The fault, the options as JSON, and what the message must say. */
const REFUSALS = [
  ['two partners for an item of a', '{"known": [[0, 1], [0, 2]]}', 'known[1] is [0, 2]', 'known[0]', 'item 0 of a'],
  ['two partners for an item of b', '{"known": [[0, 5], [1, 1], [2, 5]]}', 'known[2]', 'known[0]', 'item 5 of b'],
  ['a partner, then none', '{"known": [[3, 1], [3, null]]}', 'known[1] is [3, null]', 'item 3 of a'],
  ['no partner, then one', '{"known": [[null, 1], [3, 1]]}', 'known[0] is [null, 1]', 'item 1 of b'],
  [
    'a known pair forbidden',
    '{"known": [[1, 2]], "forbidden": [[2, 1], [1, 2]]}',
    'forbidden[1] is [1, 2]',
    'known[0]',
  ],
  ['two nulls', '{"known": [[null, null]]}', 'known[0] is [null, null]'],
  ['an index past the end of a', '{"known": [[4, 0]]}', 'known[0][0] must be an index into a, from 0 to 3'],
  ['an index past the end of b', '{"forbidden": [[0, 6]]}', 'forbidden[0][1] must be an index into b, from 0 to 5'],
  ['-1 for no partner', '{"known": [[0, -1]]}', 'known[0][1]', 'or null'],
  ['a fractional index', '{"known": [[0.5, 1]]}', 'known[0][0]', '0.5'],
  ['an index written as text', '{"forbidden": [["0", 1]]}', 'forbidden[0][0]', "'0'"],
  ['null in a forbidden pair', '{"forbidden": [[0, null]]}', 'forbidden[0][1]'],
  ['a pair outside a list', '{"known": [0, 1]}', 'known[0] must be a pair'],
  ['a triple', '{"forbidden": [[0, 1, 2]]}', 'forbidden[0] must be a pair'],
  ['a pair as an object', '{"known": [{"a": 0, "b": 1}]}', 'known[0] must be a pair'],
];

for (const [fault, json, ...phrases] of REFUSALS) {
  test(`refuses ${fault}, by name`, async () => {
    for (const method of METHODS) {
      const call = match(fourBySix.a, fourBySix.b, { method, ...JSON.parse(json) });
      await assert.rejects(call, refusal('invalid-option', ...phrases));
    }
  });
}
