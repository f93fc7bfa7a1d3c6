import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { ascending, range, sort, sum, transpose } from 'd3-array';
import { assertClose, refusal, rowsOf } from './support/checks.js';
import { repeatedNames } from './support/jobs.js';

const { few, many, owners } = repeatedNames(40);
const copiesOf = (owner) => range(owners.length).filter((copy) => owners[copy] === owner);

for (const [pairing, manySide, fewSide] of [
  ['many-to-one', 'a', 'b'],
  ['one-to-many', 'b', 'a'],
]) {
  /** Puts the "many" side's value and the other side's in the order [a, b]. */
  const orient = (pair) => (manySide === 'a' ? pair : [pair[1], pair[0]]);
  const run = ({ known = [], forbidden = [] } = {}, sets = [many, few]) =>
    match(...orient(sets), { pairing, known: known.map(orient), forbidden: forbidden.map(orient) });
  const pairOf = ({ pairs }, copy) => pairs.find((pair) => pair[manySide] === copy);
  const unmatched = (result, side) => result[`unmatched${side.toUpperCase()}`];

  test(`'${pairing}' gives every copy its original`, async () => {
    const result = await run();
    const { pairs } = result;
    assert.equal(pairs.length, owners.length);
    assert.deepEqual(
      owners.map((_, copy) => pairOf(result, copy)[fewSide]),
      owners,
    );
    assert.deepEqual(
      pairs,
      sort(pairs, (first, second) => first.a - second.a || first.b - second.b),
    );
    assert.deepEqual([result.unmatchedA, result.unmatchedB], [[], []]);
    assert.ok(
      pairs.filter((pair) => pair.confidence >= 0.5).length >= 0.9 * pairs.length,
      'copies make each other unsure',
    );
    const soft = rowsOf(result.soft);
    for (const line of manySide === 'a' ? soft : transpose(soft)) assertClose(sum(line), 1, 1e-3);
  });

  test(`'${pairing}' shares items even when the "many" side is the smaller`, async () => {
    const copies = range(8).flatMap(copiesOf);
    const result = await run({}, [{ documents: copies.map((copy) => many.documents[copy]) }, few]);
    assert.deepEqual(
      copies.map((_, k) => pairOf(result, k)[fewSide]),
      copies.map((copy) => owners[copy]),
    );
    assert.deepEqual(unmatched(result, fewSide).sort(ascending), range(8, 40));
  });

  test(`'${pairing}' keeps known pairs that share an item, and leaves that item open to more`, async () => {
    const [[first, second, third], [stranger]] = [0, 1].map(copiesOf);
    const result = await run({ known: [first, second, stranger, second].map((copy) => [copy, 0]) });
    assert.equal(result.pairs.length, owners.length);
    for (const copy of [first, second, stranger]) assert.equal(pairOf(result, copy).confidence, 1);
    for (const copy of [first, second, stranger, third]) assert.equal(pairOf(result, copy)[fewSide], 0);
  });

  test(`'${pairing}' honours forbidden pairs, and items known to have no partner`, async () => {
    const [[barred, free], [alone]] = [0, 1].map(copiesOf);
    const result = await run({
      known: [
        [alone, null],
        [null, 2],
      ],
      forbidden: [[barred, 0]],
    });
    assert.notEqual(pairOf(result, barred)[fewSide], 0);
    assert.equal(pairOf(result, free)[fewSide], 0);
    assert.deepEqual([unmatched(result, manySide), unmatched(result, fewSide)], [[alone], [2]]);
  });

  test(`'${pairing}' is infeasible when an item may have no partner at all`, () =>
    assert.rejects(run({ forbidden: range(40).map((owner) => [0, owner]) }), refusal('infeasible')));

  for (const [what, options, phrase] of [
    [
      'two partners for a copy',
      {
        known: [
          [0, 1],
          [0, 2],
        ],
      },
      `item 0 of ${manySide}`,
    ],
    [
      'a partner and then none',
      {
        known: [
          [0, 1],
          [null, 1],
        ],
      },
      `item 1 of ${fewSide}`,
    ],
    [
      'none and then a partner',
      {
        known: [
          [null, 1],
          [0, 1],
        ],
      },
      `item 1 of ${fewSide}`,
    ],
    [
      'a later known pair that is forbidden',
      {
        known: [
          [0, 1],
          [2, 1],
        ],
        forbidden: [[2, 1]],
      },
      'cannot be forbidden',
    ],
  ]) {
    test(`'${pairing}' refuses ${what}`, () =>
      assert.rejects(run(options), refusal('invalid-option', 'options.known[1]', phrase)));
  }
}
