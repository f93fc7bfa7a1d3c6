import assert from 'node:assert/strict';
import { test } from 'node:test';
import { applyMap, fitMap, match } from 'convex-kernelized-sorting';
import { min, range, sum } from 'd3-array';
import { assertClose, refusal, rowsOf } from './support/checks.js';
import { turnedVectors } from './support/large-sets.js';
import { randomPoints } from './support/sets.js';

const dot = (x, y) => sum(x, (value, k) => value * y[k]);
const cosine = (x, y) => dot(x, y) / Math.hypot(...x) / Math.hypot(...y);
const inOrder = (count) => ({ pairs: range(count).map((item) => ({ a: item, b: item })) });
const fitInOrder = (a, b) => fitMap({ vectors: a }, { vectors: b }, inOrder(a.length));

async function leastCosine(map, vectors, expected) {
  return min(rowsOf(await applyMap(map, vectors)), (row, k) => cosine(row, expected[k]));
}

test('an unlabelled match gives a map that survives JSON and carries unseen vectors', async () => {
  const { a, b, partners } = turnedVectors(400, 16, 0.02);
  const seen = { vectors: a.vectors.slice(0, 350) };
  const targets = { vectors: b.vectors.filter((_, item) => partners.indexOf(item) < 350) };
  const map = await fitMap(seen, targets, await match(seen, targets));
  assert.deepEqual(JSON.parse(JSON.stringify(map)), map);
  assert.deepEqual([map.format, map.version, map.quality], ['cks-map', 1, 1]);
  const expected = partners.slice(350).map((partner) => b.vectors[partner]);
  assert.ok((await leastCosine(map, a.vectors.slice(350), expected)) > 0.99);
});

for (const [from, to, scale] of [
  [6, 20, 1],
  [20, 6, 1e150],
  [10, 10, 1e-150],
]) {
  test(`recovers an affine map from ${from} columns at scale ${scale} to ${to}`, async () => {
    const axes = randomPoints(to, 2, from);
    const points = randomPoints(220, 1, from);
    const images = points.map((point) => axes.map((axis, k) => dot(axis, point) + k));
    const given = points.map((point) => point.map((value) => (value + 1000) * scale));
    const map = await fitInOrder(given.slice(20), images.slice(20));
    assert.ok((await leastCosine(map, given.slice(0, 20), images)) > 0.9999);
  });
}

test('lengths that only one model has do not spoil the map', async () => {
  const points = randomPoints(220, 1, 12);
  const images = points.map((point) => point.map((value, k) => value / Math.hypot(...point) + (k === 0 ? 1 : 0)));
  const stretched = points.map((point, item) => point.map((value) => value * 10 ** (item % 4)));
  const map = await fitInOrder(stretched.slice(20), images.slice(20));
  assert.ok((await leastCosine(map, stretched.slice(0, 20), images)) > 0.999);
});

test('quality is measured on pairs left out, so a map that only memorises scores nothing', async () => {
  const map = await fitInOrder(randomPoints(100, 1, 150), randomPoints(100, 2, 150));
  assert.ok(map.quality <= 0.1, `quality ${map.quality}`);
  assert.deepEqual([map.pairsFitted, map.pairsTested], [100, 20]);
});

test('pairs that are not confident stay out of the fit', async () => {
  const points = randomPoints(100);
  const pairs = range(100).map((a) => (a < 40 ? { a, b: a, confidence: 0.9 } : { a, b: 139 - a, confidence: 0.3 }));
  const map = await fitMap({ vectors: points }, { vectors: points }, { pairs, reliable: true });
  assert.equal(map.pairsFitted, 40);
  assert.ok((await leastCosine(map, points, points)) > 0.9999);
});

test('a stored map of version 1 means (x − from) × matrix + to', async () => {
  const map = {
    format: 'cks-map',
    version: 1,
    normalise: true,
    from: [0.6, 0],
    matrix: [
      [9, 9, 9],
      [5, 0, -5],
    ],
    to: [1, 2, 3],
  };
  const [row] = rowsOf(await applyMap(map, [[3, 4]]));
  for (const [k, expected] of [5, 2, -1].entries()) assertClose(row[k], expected, 1e-5);
  assert.deepEqual(await applyMap(map, []), { rows: 0, cols: 3, data: new Float32Array(0) });

  const refuses = (given, vectors, phrase) =>
    assert.rejects(applyMap(given, vectors), refusal('invalid-input', phrase));
  await refuses(map, [[1, 2, 3]], 'has 3 columns, but the map takes 2');
  await refuses(map, [[1, Number.NaN]], 'vectors[0][1]');
  await refuses({ ...map, version: 2 }, [[1, 2]], 'version 2');
  await refuses({ ...map, to: [1, null, 3] }, [[1, 2]], 'map.to');
  await refuses(JSON.stringify(map), [[1, 2]], 'what fitMap() resolved to');
});

test('refuses an unreliable match, too few pairs, and other kinds of set', async () => {
  const [a, b] = [1, 2].map((seed) => ({ vectors: randomPoints(60, seed, 20) }));
  await assert.rejects(fitMap(a, b, await match(a, b)), refusal('unreliable', 'not reliable'));
  await assert.rejects(fitMap(a, b, inOrder(9)), refusal('unreliable', 'has 9 pairs'));
  await assert.rejects(fitMap(a, { documents: ['x'] }, inOrder(1)), refusal('invalid-input', 'b is { documents }'));
});
