import assert from 'node:assert/strict';
import { test } from 'node:test';
import { candidates, match } from 'convex-kernelized-sorting';
import { ascending, range } from 'd3-array';
import { run } from '../cli/command.js';
import { folderOf } from '../files/support/make.js';
import { assertFinds, assertSoundPlan } from './support/checks.js';
import { asCsv, plantedDocuments, plantedKernels, turnedVectors } from './support/large-sets.js';

const NO_SOFT = { rows: 0, cols: 0, data: new Float32Array() };
/** Just past the size up to which `soft` is filled. */
const LARGE = 10_100;

function assertRecovers(result, partners, least = 0.95) {
  assertFinds(result, partners, least);
  assert.equal(result.reliable, true);
  assert.equal(new Set(result.pairs.map(({ b }) => b)).size, partners.length);
  assertSoundPlan(result, partners.length, partners.length);
}

for (const [name, make] of Object.entries({ documents: plantedDocuments, 'turned vectors': turnedVectors })) {
  test(`recovers 4,000 ${name}, and fills soft`, async () => {
    const { a, b, partners } = make(4000);
    const result = await match(a, b, { hints: false });
    assertRecovers(result, partners);
    assert.equal(result.soft.data.length, 4000 * 4000);
    assertFinds({ pairs: range(0, 4000, 40).map((a) => candidates(result, { a })[0]) }, partners, 0.9 / 40);
  });

  test(`recovers 12,000 ${name}, with steady progress, and lists candidates from the plan`, async () => {
    const { a, b, partners } = make(12_000);
    const fractions = [];
    const result = await match(a, b, { onProgress: ({ fraction }) => fractions.push(fraction) });
    assertRecovers(result, partners);
    assert.deepEqual(result.soft, NO_SOFT);
    assert.ok(Math.abs(result.report.overlap / 12_000 - 1) < 0.1, `the overlap is ${result.report.overlap}`);

    assert.deepEqual(fractions, fractions.toSorted(ascending));
    assert.equal(fractions.at(-1), 1);
    assert.ok(new Set(fractions).size > 10, `progress took only the values ${[...new Set(fractions)]}`);

    for (const side of ['a', 'b']) {
      const pairs = range(12_000).flatMap((index) => candidates(result, { [side]: index }, { count: 1 }));
      assertFinds({ pairs }, partners, 0.93);
    }
  });
}

test('recovers a kernel of 2,600 items', async () => {
  const { a, b, partners } = plantedKernels(2600);
  const result = await match(a, b, { soft: false });
  assertRecovers(result, partners);
  assert.deepEqual(result.soft, NO_SOFT);
});

test('keeps known pairs, and avoids forbidden ones whose place in the matrix passes 32 bits', async () => {
  const { a, b, partners } = turnedVectors(50_000, 8, 0.01);
  const forbidden = range(49_900, 50_000).map((item) => [item, partners[item]]);
  const known = [
    [48_000, partners[48_001]],
    [47_000, null],
    [null, partners[47_000]],
  ];
  const result = await match(a, b, { known, forbidden });
  assertFinds(result, partners, 0.9);

  const pairOf = new Map(result.pairs.map((pair) => [pair.a, pair]));
  assert.deepEqual(pairOf.get(48_000), { a: 48_000, b: partners[48_001], confidence: 1 });
  assert.deepEqual([result.unmatchedA, result.unmatchedB], [[47_000], [partners[47_000]]]);
  for (const [item, partner] of forbidden) {
    assert.notEqual(pairOf.get(item).b, partner);
    assert.ok(candidates(result, { a: item }, { count: 100 }).every(({ b, weight }) => b !== partner || weight === 0));
  }
});

test('an abort stops a large match midway, and the next gives the same bits on one thread and on two', async () => {
  const { a, b } = turnedVectors(LARGE, 16);
  const stop = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0.1 && fraction < 1 && stop.abort();
  await assert.rejects(match(a, b, { signal: stop.signal, onProgress }), { name: 'AbortError' });

  const [alone, shared] = await Promise.all([1, 2].map((threads) => match(a, b, { threads })));
  assert.equal(alone.report.threads, 1);
  assert.deepEqual(shared, { ...alone, report: { ...alone.report, threads: 2 } });
});

test('the command matches more than 10,000 items', async (context) => {
  const { a, b, partners } = turnedVectors(LARGE, 16);
  const folder = await folderOf(context, { 'a.csv': asCsv(a, 'a'), 'b.csv': asCsv(b, 'b') });
  const { status, stdout, stderr } = run(folder, ['match', 'a.csv', 'b.csv']);
  assert.equal(status, 0, stderr);
  const pairs = Array.from(stdout.matchAll(/^a(\d+),b(\d+),/gm), ([, a, b]) => ({ a: Number(a), b: Number(b) }));
  assert.equal(pairs.length, LARGE);
  assertFinds({ pairs }, partners, 0.95);
});
