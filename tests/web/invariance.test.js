// Changes to the input that must not change the answer.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import fc from 'fast-check';
import { ALL_METHODS, check, kindsFor, seeds } from './support/arbitraries.js';
import { assertUnreliable, METHODS, partnersOf } from './support/checks.js';
import { KINDS, noisySets, plant, randomPoints } from './support/sets.js';

const NUMERIC_KINDS = ['vectors', 'distances', 'kernel'];
const FACTORS = [1e-12, 1e12];

const mapEntries = (set, kind, change) => ({ [kind]: set[kind].map((row) => row.map(change)) });

/** Items whose copies have one clear answer under every method: no two documents are of the same length. */
function distinctItems(kind, count, seed) {
  if (kind !== 'documents') return KINDS[kind].items(count, seed);
  return KINDS.documents.items(count, seed).map((story, index) => story.slice(0, 40 - index));
}

for (const method of ALL_METHODS) {
  describe(`method '${method}'`, () => {
    const kinds = fc.constantFrom(...kindsFor(method));

    test('reordering or swapping the sets only reorders a clear-cut answer', () => {
      const counts = fc.integer({ min: 20, max: 28 });
      const property = fc.asyncProperty(kinds, counts, seeds, seeds, async (kind, count, seed, order) => {
        const items = distinctItems(kind, count, seed);
        const [one, other] = [plant(items, order).shuffled, plant(items, ~order).shuffled];
        for (const [a, b] of [
          [items, other],
          [one, other],
          [other, one],
        ]) {
          const result = await match(KINDS[kind].toSet(a), KINDS[kind].toSet(b), { method, hints: false });
          assert.deepEqual(
            partnersOf(result),
            a.map((item) => b.indexOf(item)),
          );
        }
      });
      return check(property, 5);
    });

    test('does not vouch for a set of identical items, whatever the other set', () => {
      const counts = fc.integer({ min: 2, max: 40 });
      const property = fc.asyncProperty(kinds, counts, counts, seeds, async (kind, count, otherCount, seed) => {
        const { items, toSet } = KINDS[kind];
        const varied = items(otherCount, seed);
        const same = toSet(Array(count).fill(varied[0]));
        assertUnreliable(await match(same, same, { method }));
        assertUnreliable(await match(same, toSet(varied), { method }));
        assertUnreliable(await match(toSet(varied), same, { method }));
      });
      return check(property, 4);
    });
  });
}

for (const method of METHODS) {
  for (const kind of NUMERIC_KINDS) {
    test(`'${method}' gives the same answer for ${kind} in integer arrays as in floats`, async () => {
      const { a, b } = noisySets(kind, 20);
      const whole = [a, b].map((set) => mapEntries(set, kind, (value) => Math.round(12 * Math.abs(value)))[kind]);
      const matchAs = (Type) =>
        match(...whole.map((rows) => ({ [kind]: rows.map((row) => Type.from(row)) })), { method });
      const expected = await matchAs(Float64Array);
      for (const Type of [Int8Array, Uint8Array, Uint8ClampedArray, Int16Array, Uint16Array, Int32Array, Uint32Array]) {
        assert.deepEqual(await matchAs(Type), expected, Type.name);
      }
    });
  }

  test(`'${method}' reads flat integers whose squares overflow 32 bits`, async () => {
    const points = randomPoints(20).map((point) => point.map((value) => Math.round(4e8 * value)));
    const { shuffled, partners } = plant(points);
    const flat = (rows) => ({ vectors: { rows: 20, cols: 5, data: Int32Array.from(rows.flat()) } });
    assert.deepEqual(partnersOf(await match(flat(points), flat(shuffled), { method })), partners);
  });
}

for (const kind of NUMERIC_KINDS) {
  const { a, b } = noisySets(kind, 30);
  const scaled = (set, factor) => mapEntries(set, kind, (value) => value * factor);
  const answer = async (...call) => {
    const result = await match(...call);
    return [partnersOf(result), result.reliable];
  };

  test(`'auto' ignores the scale of either side's ${kind}`, async () => {
    const expected = await answer(a, b);
    for (const factor of FACTORS) {
      assert.deepEqual(await answer(scaled(a, factor), b), expected, `a times ${factor}`);
      assert.deepEqual(await answer(a, scaled(b, factor)), expected, `b times ${factor}`);
      assert.deepEqual(await answer(scaled(a, factor), scaled(b, 1 / factor)), expected, 'opposite scales');
    }
  });

  test(`'cks' ignores a scale common to both sides' ${kind}`, async () => {
    const expected = await answer(a, b, { method: 'cks' });
    for (const factor of FACTORS) {
      assert.deepEqual(await answer(scaled(a, factor), scaled(b, factor), { method: 'cks' }), expected, `${factor}`);
    }
  });
}
