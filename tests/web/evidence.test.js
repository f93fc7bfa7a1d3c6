// Evidence across the sets leads where it is strong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import { randomLcg } from 'd3-random';
import { assertClose, assertFinds, assertWellFormed } from './support/checks.js';
import { hide, misspell, products, randomNames } from './support/jobs.js';
import { jitter, mirroredSets, plant, randomPoints, table } from './support/sets.js';

/** So noisy that structure alone finds few pairs. */
function faintlyAlike(count) {
  const points = randomPoints(count);
  return hide({ vectors: points }, { vectors: jitter(points, 2) });
}

test('weak structure does not drag down strong hints', async () => {
  const { a, b, partners } = faintlyAlike(150);
  const random = randomLcg(1);
  const hints = table(150, 150, (i, j) => random() + (partners[i] === j ? 0.9 : 0));
  const result = await match(a, b, { hints });
  assertFinds(result, partners, 0.95);
  assert.equal(result.report.hintsUsed, true);
});

test('sparse hints lead, in any order and with repeats', async () => {
  const { a, b, partners } = faintlyAlike(150);
  const random = randomLcg(2);
  const rivals = (i) => range(4).map(() => [i, Math.floor(150 * random()), random()]);
  const pairs = partners.flatMap((partner, i) => [...rivals(i), [i, partner, 0.9 + random()]]);
  const result = await match(a, b, { hints: { pairs } });
  assertWellFormed(result, 150, 150);
  assertFinds(result, partners, 0.95);
  const untidy = plant([...pairs, ...pairs.map(([i, j, score]) => [i, j, score - 5])]).shuffled;
  assert.deepEqual((await match(a, b, { hints: { pairs: untidy } })).pairs, result.pairs);
});

test('a few sparse hints choose between two matches that fit alike', async () => {
  const { a, b, partners, mirrored } = mirroredSets(60);
  for (const wanted of [partners, mirrored]) {
    const pairs = range(0, 60, 5).map((item) => [item, wanted[item], 1]);
    assertFinds(await match(a, b, { hints: { pairs } }), wanted, 0.95);
  }
});

test('an empty list of hints leaves the match to structure', async () => {
  const points = randomPoints(40);
  const { a, b, partners } = hide({ vectors: points }, { vectors: points });
  const result = await match(a, b, { hints: { pairs: [] } });
  assertFinds(result, partners, 1);
  assert.equal(result.report.hintsUsed, false);
});

test('matches single words that are spelt alike but never the same', async () => {
  const random = randomLcg(3);
  const names = randomNames(400).filter((name) => name.length >= 6);
  const { a, b, partners } = hide(
    { documents: names },
    { documents: names.map((name) => `${misspell(name, random)}y`) },
  );
  const result = await match(a, b);
  assertFinds(result, partners, 0.9);
  assert.equal(result.reliable, true);
});

test('learns an alphabet that it has never seen', async () => {
  const names = [...randomNames(170), ...randomNames(60, 2, 2), ...randomNames(20, 3, 3)];
  // Georgian letters in a random order, so that no table of transliteration could help.
  const cipher = plant(range(26).map((k) => String.fromCodePoint(0x10d0 + k))).shuffled;
  const written = names.map((name) => name.replace(/[a-z]/g, (letter) => cipher[letter.charCodeAt(0) - 97]));
  const { a, b, partners } = hide({ documents: names }, { documents: written });
  assertFinds(await match(a, b), partners, 0.85);
});

test('finds the quarter that has partners, and says how many they are', async () => {
  const shops = products(420, randomLcg(4));
  const texts = (rows) => rows.map((row) => Object.values(row).join(' '));
  const { shuffled, partners: places } = plant(texts(shops.b.slice(180)));
  const partners = range(240).map((item) => (item < 180 ? -1 : places[item - 180]));
  const result = await match(
    { documents: texts(shops.a.slice(0, 240)) },
    { documents: shuffled },
    { minConfidence: 0.5 },
  );
  assertFinds(result, partners, 0.85);
  assert.ok(result.pairs.length <= 70, `${result.pairs.length} pairs are confident, of 60 true ones`);
  assertClose(result.report.overlap, 60, 15, 'the overlap');
});
