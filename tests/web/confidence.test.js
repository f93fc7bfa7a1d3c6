// Whether the default method says so when it is unsure.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { assertFinds, assertUnreliable, assertWellFormed, BY_STRUCTURE } from './support/checks.js';
import { KINDS, overlappingSets, randomMosaics, randomPoints, randomStories } from './support/sets.js';

/** verdict.test.js has the clouds in few dimensions. */
const spreadPoints = (count, seed) => randomPoints(count, seed, 12);

for (const [kind, items] of Object.entries({
  documents: randomStories,
  images: randomMosaics,
  vectors: spreadPoints,
  kernel: spreadPoints,
})) {
  for (const hints of [false, true]) {
    test(`does not vouch for unrelated ${kind}, with hints ${hints}`, async () => {
      const all = items(160, 1);
      const [a, b] = [all.slice(0, 80), all.slice(80)].map(KINDS[kind].toSet);
      const result = await match(a, b, { hints });
      assertWellFormed(result, 80, 80);
      assertUnreliable(result);
      const confident = result.pairs.filter(({ confidence }) => confidence >= 0.9);
      assert.ok(confident.length < 0.05 * 80, `${confident.length} pairs are confident`);
    });
  }
}

test('claims no confidence in five unrelated points', async () => {
  const result = await match({ vectors: spreadPoints(5, 1) }, { vectors: spreadPoints(5, 2) });
  assertUnreliable(result);
  for (const { confidence } of result.pairs) assert.ok(confidence < 0.9, `a confidence is ${confidence}`);
});

for (const [kind, options] of [
  ['documents', BY_STRUCTURE],
  ['documents', { hints: true }],
  ['images', { hints: true }],
]) {
  test(`minConfidence leaves out the orphans on both sides of ${kind}, with hints ${options.hints}`, async () => {
    const { a, b, partners } = overlappingSets(kind, 90, 10, 10);
    const result = await match(a, b, { ...options, minConfidence: 0.5 });
    assertFinds(result, partners, 0.85);
    for (const { confidence } of result.pairs) assert.ok(confidence >= 0.5, `a confidence is ${confidence}`);
    const leftOut = [
      result.unmatchedA.filter((item) => partners[item] < 0).length,
      result.unmatchedB.filter((item) => !partners.includes(item)).length,
    ];
    assert.ok(Math.min(...leftOut) >= 7, `of ten orphans a side, ${leftOut.join(' and ')} were left out`);
  });
}
