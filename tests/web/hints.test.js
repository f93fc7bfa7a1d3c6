// Evidence across the sets: what they visibly share, and the caller's own scores.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { range, transpose } from 'd3-array';
import { assertFinds, assertWellFormed, BY_STRUCTURE, CKS, partnersOf, refusal } from './support/checks.js';
import {
  draw,
  jitter,
  mirroredSets,
  overlappingSets,
  plant,
  plantedSets,
  randomMosaics,
  randomPoints,
  randomStories,
  table,
  write,
} from './support/sets.js';

/** Scores with a little noise, which are highest for the pairs in `partners`. */
const scoresFor = (partners, cols) =>
  jitter(
    table(partners.length, cols, (a, b) => Number(partners[a] === b)),
    0.05,
  );

/** A set whose items are all equally unlike each other. */
const shapeless = (count) => ({ kernel: table(count, count, (i, j) => Number(i === j)) });

/** Translations into another script, which keep only their figures and one name. */
function translatedReports(count) {
  const mentions = range(count).map((k) => `${1900 + 7 * k} ${40_013 + 311 * k} ${write([37 * k], 'BCDFGHJLPV')}son`);
  const stories = randomStories(count);
  const [originals, translations] = ['aeikmnorst', 'бвгджзлпфя'].map((alphabet) =>
    stories.map((story, k) => `${write(story, alphabet)} ${mentions[k]}`),
  );
  const { shuffled, partners } = plant(translations);
  return { a: { documents: originals }, b: { documents: shuffled }, partners };
}

function assertSettledByHints(result, partners) {
  assert.deepEqual(partnersOf(result), partners);
  assert.equal(result.report.hintsUsed, true);
  assert.equal(result.reliable, true);
}

for (const count of [5, 12]) {
  test(`shared numbers and names settle ${count} documents`, async () => {
    const { a, b, partners } = translatedReports(count);
    assertSettledByHints(await match(a, b), partners);
  });
}

test('resemblance finds five greyed, turned and enlarged images among thirty', async () => {
  const mosaics = randomMosaics(30);
  const grey = ([red, green, blue]) => [...Array(3).fill(0.3 * red + 0.59 * green + 0.11 * blue), 255];
  const copies = mosaics.slice(0, 5).map((mosaic) =>
    draw(
      transpose(mosaic).map((row) => row.map(grey).reverse()),
      48,
    ),
  );
  const { shuffled, partners } = plant(mosaics.map((mosaic) => draw(mosaic, 24)));
  const result = await match({ images: copies }, { images: shuffled });
  assertSettledByHints(result, partners.slice(0, 5));
  assertWellFormed(result, 5, 30);
});

test("uses no hints with hints: false, under 'cks', or between sets of different kinds", async () => {
  const { a, b } = translatedReports(12);
  const calls = [
    match(a, b, BY_STRUCTURE),
    match(a, b, CKS),
    match(a, b, { ...CKS, hints: false }),
    match(a, shapeless(12)),
  ];
  for (const { report } of await Promise.all(calls)) assert.equal(report.hintsUsed, false);
});

test('with hints: false, shared words make no difference', async () => {
  const stories = randomStories(12);
  const some = plant(stories).shuffled.slice(3);
  const spelt = (items, alphabet) => ({ documents: items.map((story) => write(story, alphabet)) });
  const [a, same, other] = [spelt(stories), spelt(some), spelt(some, 'bcdfghjlpv')];
  assert.deepEqual(await match(a, same, BY_STRUCTURE), await match(a, other, BY_STRUCTURE));
});

test("the caller's scores choose between two matches that fit equally well", async () => {
  const { a, b, partners, mirrored } = mirroredSets(30);
  for (const answer of [partners, mirrored]) {
    assertSettledByHints(await match(a, b, { hints: scoresFor(answer, 30) }), answer);
  }
});

for (const [onlyInA, onlyInB] of [
  [0, 4],
  [4, 0],
]) {
  const [rows, cols] = [8 + onlyInA, 8 + onlyInB];
  test(`the caller's scores alone pair ${rows} shapeless items with ${cols}, whatever their scale`, async () => {
    const { partners } = overlappingSets('vectors', 8, onlyInA, onlyInB);
    for (const rescale of [(score) => score, (score) => 1e-9 * score, (score) => 1e6 * (score - 5)]) {
      const hints = { rows, cols, data: scoresFor(partners, cols).flat().map(rescale) };
      const result = await match(shapeless(rows), shapeless(cols), { hints });
      assertWellFormed(result, rows, cols);
      assertFinds(result, partners, 1);
    }
  });
}

test('scores that are noise or constant do not spoil a clear structure', async () => {
  const { a, b, partners } = plantedSets('kernel', 60);
  for (const hints of [randomPoints(60, 9, 60), table(60, 60, () => 3)]) {
    assert.deepEqual(partnersOf(await match(a, b, { hints })), partners);
  }
});

test("known and forbidden pairs overrule the caller's scores", async () => {
  const hints = scoresFor(range(8), 8);
  const result = await match(shapeless(8), shapeless(8), { hints, known: [[0, 1]], forbidden: [[1, 0]] });
  const partners = partnersOf(result);
  assert.equal(partners[0], 1);
  assert.notEqual(partners[1], 0);
  assertFinds(result, range(8), 5 / 8);
});

test("neither changes nor detaches the caller's scores, and copies them before returning", async () => {
  const data = Float32Array.from(scoresFor(range(6), 6).flat());
  const running = match(shapeless(6), shapeless(6), { hints: { rows: 6, cols: 6, data } });
  assert.deepEqual(data, Float32Array.from(scoresFor(range(6), 6).flat()));
  data.fill(Number.NaN);
  assertWellFormed(await running, 6, 6);
});

const withEntry = (value) => table(2, 3, (i, j) => (i === 1 && j === 2 ? value : 0));

for (const [fault, hints, phrase] of [
  ['that are transposed', table(3, 2, () => 0), 'options.hints is 3 × 2, but it must be 2 × 3'],
  ['that hold NaN', withEntry(NaN), 'options.hints[1][2] must be a finite number'],
  ['that hold -Infinity', withEntry(-Infinity), 'options.hints[1][2] must be a finite number'],
  ['that hold null', withEntry(null), 'options.hints[1][2] must be a number'],
  ['with ragged rows', [[0, 0, 0], [0]], 'options.hints[1] has length 1'],
  ['given as a word', 'yes', 'options.hints must be true, false or a matrix'],
]) {
  test(`refuses hints ${fault}`, async () => {
    await assert.rejects(match(shapeless(2), shapeless(3), { hints }), refusal('invalid-option', phrase));
  });
}
