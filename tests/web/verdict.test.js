// Whether the verdict tells a shared shape from shared items, and says how much of a match to trust.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { cross, range } from 'd3-array';
import { assertClose, assertUnreliable, METHODS, warningCodes } from './support/checks.js';
import {
  assertSureAreRight,
  countRight,
  expectedRight,
  isSure,
  matchAligned,
  overSeeds,
  pairsOf,
} from './support/confidences.js';
import { randomNames } from './support/jobs.js';
import { gaussianKernel, jitter, plant, randomPoints } from './support/sets.js';

for (const [name, columns, shape] of [
  ['1 normal column', 1, Number],
  ['2 normal columns', 2, Number],
  ['3 normal columns', 3, Number],
  ['5 log-normal columns', 5, Math.exp],
]) {
  test(`does not vouch for independent draws with ${name}`, async () => {
    const results = await overSeeds(3, (seed) => {
      const points = randomPoints(400, seed, columns).map((point) => point.map(shape));
      return match({ vectors: points.slice(0, 200) }, { vectors: points.slice(200) });
    });
    for (const result of results) assertUnreliable(result);
    assert.deepEqual(pairsOf(results).filter(isSure), []);
  });
}

const turn = ([x, y, ...rest]) => [...rest, 0.6 * x - 0.8 * y, 0.8 * x + 0.6 * y];

for (const columns of [2, 3]) {
  test(`finds and trusts a turned copy of points in ${columns} dimensions`, async () => {
    const points = randomPoints(200, 1, columns);
    const result = await matchAligned('vectors', points, jitter(points, 0.001).map(turn));
    assert.equal(result.reliable, true);
    assert.deepEqual(
      warningCodes(result).filter((code) => code !== 'not-converged'),
      [],
    );
    assertSureAreRight(result.pairs, 0.99, 180);
  });
}

const ring = range(60).map((k) => [Math.cos((Math.PI * k) / 30), Math.sin((Math.PI * k) / 30)]);

// A search cannot be expected to find all of a ring's 120 solutions, so `most` is above one over their number.
// A line fits its mirror image, and either of them shifted by a point, so a pair has just under a quarter.
for (const [name, points, least, most] of [
  ['ring', ring, 0, 0.35],
  ['square grid', cross(range(8), range(8)), 0, 0.35],
  ['evenly spaced line', range(40).map((k) => [k]), 0.24, 0.55],
]) {
  test(`warns that a noisy ${name} is symmetric, and shares the confidence`, async () => {
    const results = await overSeeds(4, (seed) =>
      matchAligned('vectors', jitter(points, 0.01, seed), jitter(points, 0.01, 100 + seed)),
    );
    for (const result of results) {
      assert.ok(warningCodes(result).includes('symmetric'), `the warnings are: ${warningCodes(result)}`);
      assertUnreliable(result);
      assert.deepEqual(result.pairs.filter(isSure), []);
      const mean = expectedRight(result.pairs) / points.length;
      assert.ok(mean >= least && mean <= most, `the mean confidence is ${mean}`);
    }
  });
}

test('says so when only a small part of a match is right', async () => {
  const names = randomNames(170, 1, 2);
  const result = await matchAligned('documents', names.slice(0, 100), [...names.slice(0, 30), ...names.slice(100)], {
    shared: 30,
  });
  assert.equal(result.reliable, true);
  assertClose(expectedRight(result.pairs), countRight(result.pairs), 6, 'the sum of the confidences');
  const warning = result.report.warnings.find(({ code }) => code === 'partial');
  assert.ok(warning, 'there is no warning');
  const numbers = warning.message.match(/\d+/g) ?? [];
  assert.ok(
    numbers.some((number) => Math.abs(number - expectedRight(result.pairs)) <= 1),
    warning.message,
  );
});

function assertFinite(value, path) {
  if (typeof value === 'number') assert.ok(Number.isFinite(value), `${path} is ${value}`);
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) assertFinite(inner, `${path}.${key}`);
}

for (const method of METHODS) {
  test(`reports only finite numbers for kernels near 1e300, under '${method}'`, async () => {
    const points = randomPoints(30);
    const [a, b] = [points, plant(jitter(points, 0.05)).shuffled].map((side) => ({
      kernel: gaussianKernel(side).map((row) => row.map((entry) => 1e300 * entry)),
    }));
    const result = await match(a, b, { method });
    assert.equal(typeof result.report.hsic, 'number');
    assertFinite(result, 'result');
  });
}

test('one known pair leaves a ring its mirror image, and says so', async () => {
  const results = await overSeeds(4, (seed) => {
    const [a, b] = [seed, 100 + seed].map((noiseSeed) => ({ vectors: jitter(ring, 0.01, noiseSeed) }));
    return match(a, b, { known: [[0, 0]] });
  });
  for (const result of results) {
    assertUnreliable(result);
    assert.ok(result.pairs.filter(({ confidence }) => confidence >= 0.9).length <= 4);
  }
});

test('is sure of no pair of a cycle', async () => {
  const graph = { nodes: 30, edges: range(30).map((node) => [node, (node + 1) % 30]) };
  const result = await match({ graph }, { graph });
  assertUnreliable(result);
  assert.ok(result.pairs.every(({ confidence }) => confidence <= 0.5));
});

test('is sure of no pair in a match that it does not trust', async () => {
  const results = await overSeeds(30, (seed) => {
    const points = randomPoints(8, seed, 6);
    return matchAligned('vectors', points, jitter(points, 0.2, 100 + seed));
  });
  const untrusted = results.filter(({ reliable }) => !reliable);
  assert.ok(untrusted.length >= 5);
  assert.deepEqual(pairsOf(untrusted).filter(isSure), []);
});
