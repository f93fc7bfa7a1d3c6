// Whether a confidence means what it says, among twins, editions, orphans and noise.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range, shuffler } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { assertClose } from './support/checks.js';
import {
  assertSureAreRight,
  countRight,
  expectedRight,
  isSure,
  matchAligned,
  overSeeds,
  pairsOf,
} from './support/confidences.js';
import { products } from './support/jobs.js';
import { jitter, randomPoints, randomStories, write } from './support/sets.js';

/** It shares no letter with the alphabet that `write` uses by default. */
const FOREIGN = 'бвгджзклмн';

/** Writes each story in the other alphabet, with the share `noise` of its words replaced. */
function translate(stories, noise, random) {
  const anyWord = randomInt.source(random)(1000);
  return stories.map((story) =>
    write(
      story.map((word) => (random() < noise ? anyWord() : word)),
      FOREIGN,
    ),
  );
}

for (const [name, twinSeed, most, mostSure] of [
  ['an exact twin', 3, 0.55, 0],
  ['a near-duplicate with its own noise', 4, 0.65, 2],
]) {
  test(`shares the confidence of an item whose partner has ${name}`, async () => {
    const [points, twinned] = [randomPoints(80, 1, 8), 24];
    const [first, second, twins] = [2, 3, twinSeed].map((seed) => jitter(points, 0.03, seed));
    const { pairs } = await matchAligned('vectors', first, [...second, ...twins.slice(0, twinned)]);
    const torn = pairs.filter(({ a }) => a < twinned);
    const mean = expectedRight(torn) / twinned;
    assert.ok(mean >= 0.35 && mean <= most, `the mean confidence is ${mean}`);
    assert.ok(torn.filter(isSure).length <= mostSure, `${torn.filter(isSure).length} pairs are sure`);
    assertSureAreRight(
      pairs.filter(({ a }) => a >= twinned),
      1,
      50,
    );
  });
}

test('0.9 means nine in ten for records of which most have no partner', async () => {
  const results = await overSeeds(3, (seed) => {
    const { a, b } = products(260, randomLcg(seed));
    return matchAligned('records', a.slice(0, 180), [...b.slice(0, 40), ...b.slice(180)], { shared: 40 });
  });
  assertSureAreRight(pairsOf(results), 0.95, 80);
});

test('finds most partners among near-identical editions, and is seldom sure of a wrong one', async () => {
  const results = await overSeeds(3, (seed) => {
    const random = randomLcg(seed);
    const { a, b } = products(100, random);
    const editions = range(100).flatMap((line) => range(1 + (line % 3)).map((k) => [line, 2001 + k]));
    shuffler(random)(editions);
    const first = editions.slice(0, 150).map(([line, year]) => ({ ...a[line], name: `${a[line].name} ${year}` }));
    const second = [...editions.slice(0, 100), ...editions.slice(150)].map(([line, year]) => ({
      ...b[line],
      title: random() < 0.8 ? `${b[line].title} ${year}` : b[line].title,
    }));
    return matchAligned('records', first, second, { shared: 100 });
  });
  assert.ok(countRight(pairsOf(results)) >= 200, `${countRight(pairsOf(results))} of 300 were found`);
  assertSureAreRight(pairsOf(results), 0.9, 45);
});

test('the pairs that were found stand out from the orphans', async () => {
  const stories = randomStories(195);
  const second = translate([...stories.slice(0, 105), ...stories.slice(150)], 0.1, randomLcg(2));
  const first = stories.slice(0, 150).map((story) => write(story));
  const { pairs, reliable } = await matchAligned('documents', first, second, { shared: 105 });
  assert.equal(reliable, true);
  const kept = pairs.filter(({ confidence }) => confidence >= 0.5);
  assert.ok(countRight(kept) >= 90, `only ${countRight(kept)} of 105 true pairs are at 0.5 or more`);
  assert.ok(kept.length - countRight(kept) <= 5, `${kept.length - countRight(kept)} wrong pairs are at 0.5 or more`);
});

test('under 0.1 means under one in ten, and the confidences sum to the right pairs', async () => {
  const results = await overSeeds(14, (seed) => {
    const points = randomPoints(80, seed, 6);
    return matchAligned('vectors', points, jitter(points, 0.05 * seed, 100 + seed));
  });
  const pairs = pairsOf(results);
  const doubtful = pairs.filter(({ confidence }) => confidence < 0.1);
  assert.ok(doubtful.length >= 50, `only ${doubtful.length} pairs are under 0.1`);
  assert.ok(countRight(doubtful) < 0.1 * doubtful.length, `${countRight(doubtful)} of ${doubtful.length} are right`);
  assertClose(expectedRight(pairs) / countRight(pairs), 1, 0.1, 'the sum of the confidences over the right pairs');
});

test('is not sure of a wrong pair among lines that nearly repeat', async () => {
  const results = await overSeeds(6, (seed) => {
    const random = randomLcg(seed);
    const words = (count) => Array.from({ length: count }, randomInt.source(random)(120));
    // Half of the lines are one of three refrains, but for a word.
    const refrains = range(3).map(() => words(14));
    const lines = range(36).map((k) => (k % 2 ? words(20) : [...refrains[k % 3], ...words(1)]));
    return matchAligned(
      'documents',
      lines.map((line) => write(line)),
      translate(lines, 0.1, random),
    );
  });
  const pairs = pairsOf(results);
  const wrong = pairs.filter(({ right }) => !right);
  assert.ok(wrong.length >= 10, `only ${wrong.length} pairs are wrong, so the lines are too easy`);
  assert.deepEqual(
    wrong.filter(({ confidence }) => confidence >= 0.99),
    [],
  );
  assertSureAreRight(pairs, 0.9, 20);
});

test('letting partners be shared does not lower the confidence of the same pairs', async () => {
  const { a, b } = products(600, randomLcg(1));
  const names = a.slice(0, 200).map(({ name }) => name);
  const titles = b.map(({ title }) => title.split(' ').slice(0, 2).join(' '));
  const [alone, shared] = await Promise.all(
    ['one-to-one', 'one-to-many'].map(async (pairing) => {
      const { pairs } = await matchAligned('documents', names, titles, { pairing, shared: 200 });
      return expectedRight(pairs.filter(({ right }) => right));
    }),
  );
  assert.ok(alone > 100 && shared >= 0.9 * alone, `${shared} against ${alone}`);
});
