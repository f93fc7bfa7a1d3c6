import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { assertWellFormed, CKS, partnersOf, warningCodes } from './support/checks.js';
import {
  centre,
  distances,
  draw,
  jitter,
  KINDS,
  noisySets,
  overlappingSets,
  plant,
  plantedSets,
  randomMosaics,
  randomPoints,
  randomStories,
  write,
} from './support/sets.js';

for (const kind of Object.keys(KINDS)) {
  test(`recovers a planted permutation of ${kind}, and converges`, async () => {
    const { a, b, partners } = plantedSets(kind, 40);
    const result = await match(a, b, CKS);
    assert.deepEqual(partnersOf(result), partners);
    assertWellFormed(result, 40, 40);
    assert.equal(result.report.converged, true);
    assert.equal(result.reliable, true);
    assert.deepEqual(result.report.warnings, []);
  });
}

test('recovers a permuted Gaussian kernel of 150 points with the default options', async () => {
  const { a, b, partners } = plantedSets('kernel', 150);
  const result = await match(a, b);
  assert.deepEqual(partnersOf(result), partners);
  assert.equal(result.report.converged, true);
});

test('has converged on a tiny exact copy', async () => {
  for (const count of [3, 4, 5]) {
    const { a, b } = plantedSets('vectors', count);
    assert.equal((await match(a, b)).report.converged, true, `${count} items`);
  }
});

test('says that the default method has not converged when it runs out of rounds', async () => {
  const points = randomPoints(150, 1, 8);
  const [a, b] = [points, plant(jitter(points, 0.4)).shuffled].map((vectors) => ({ vectors }));
  assert.equal((await match(a, b, { maxIterations: 1 })).report.converged, false);
  assert.equal((await match(a, b)).report.converged, true);
});

for (const similarity of ['linear', 'cosine', 'gaussian']) {
  test(`recovers rotated vectors with similarity '${similarity}'`, async () => {
    const points = randomPoints(20, 1, 30).map((point) => point.map(Math.abs));
    const { shuffled, partners } = plant(
      points.map(([x, y, ...rest]) => [...rest, 0.6 * x - 0.8 * y, 0.8 * x + 0.6 * y]),
    );
    const result = await match({ vectors: points, similarity }, { vectors: shuffled, similarity }, CKS);
    assert.deepEqual(partnersOf(result), partners);
  });
}

const TRANSLATORS = {
  Cyrillic: (story) => write(story, 'бвгджзлпфя'),
  Devanagari: (story) => write(story, 'कखगघचछजझटठ'),
  'Chinese, which has no spaces': (story) =>
    String.fromCodePoint(...story.flatMap((word) => [0x5000 + word, 0x6000 + word])),
};

for (const [script, translate] of Object.entries(TRANSLATORS)) {
  test(`pairs documents with their translations into ${script}`, async () => {
    const stories = randomStories(24);
    const { shuffled, partners } = plant(stories.map(translate));
    const result = await match(KINDS.documents.toSet(stories), { documents: shuffled }, CKS);
    assert.deepEqual(partnersOf(result), partners);
  });
}

test("pairs documents by plain TF-IDF with terms 'words', whatever their case and punctuation", async () => {
  const texts = randomStories(24).map((story) => write(story));
  const { shuffled, partners } = plant(texts.map((text) => text.toUpperCase().replaceAll(' ', ',\r\n')));
  const result = await match({ documents: texts, terms: 'words' }, { documents: shuffled, terms: 'words' }, CKS);
  assert.deepEqual(partnersOf(result), partners);
});

test('pairs images with mirrored copies of mixed sizes', async () => {
  const mosaics = randomMosaics(24);
  const mirror = (mosaic) => mosaic.map((row) => row.toReversed());
  const { shuffled, partners } = plant(mosaics.map((mosaic, index) => draw(mirror(mosaic), 16 * (1 + (index % 4)))));
  const result = await match({ ...KINDS.images.toSet(mosaics), size: [8, 8] }, { images: shuffled, size: [8, 8] }, CKS);
  assert.deepEqual(partnersOf(result), partners);
});

test('ignores the colour under transparent pixels', async () => {
  const hideTopRow = (colour) => (mosaic) => draw([mosaic[0].map(colour), ...mosaic.slice(1)]);
  const mosaics = randomMosaics(12);
  const other = KINDS.images.toSet(plant(mosaics).shuffled);
  const overBlack = await match({ images: mosaics.map(hideTopRow(() => [0, 0, 0, 0])) }, other);
  const overColour = await match({ images: mosaics.map(hideTopRow(([r, g, b]) => [r, g, b, 0])) }, other);
  assert.deepEqual(overColour, overBlack);
});

test('pairs sets of different kinds', async () => {
  const points = randomPoints(30);
  const { shuffled, partners } = plant(points);
  const result = await match({ vectors: points, similarity: 'gaussian' }, { distances: distances(shuffled) }, CKS);
  assert.deepEqual(partnersOf(result), partners);
});

for (const [rows, cols] of [
  [12, 20],
  [20, 12],
]) {
  test(`gives every item of the smaller set a partner, for ${rows} against ${cols}`, async () => {
    const [a, b] = [randomPoints(rows), plant(randomPoints(cols)).shuffled];
    assertWellFormed(await match({ vectors: a }, { vectors: b }, CKS), rows, cols);
  });
}

test('reads a matrix as rows, as typed rows or flat', async () => {
  const { a, b } = noisySets('vectors', 15);
  const expected = await match(a, b);
  const typedRows = a.vectors.map((row) => Float64Array.from(row));
  for (const vectors of [typedRows, { rows: 15, cols: 5, data: a.vectors.flat() }]) {
    assert.deepEqual(await match({ vectors }, b), expected);
  }
});

test('neither changes nor detaches its input, and copies it before returning', async () => {
  const { a, b, partners } = plantedSets('kernel', 15);
  const [first, second] = [a, b].map(({ kernel }) => ({ rows: 15, cols: 15, data: Float32Array.from(kernel.flat()) }));
  const running = match({ kernel: first }, { kernel: second });
  second.data.fill(Number.NaN);
  assert.deepEqual(partnersOf(await running), partners);
  assert.deepEqual(first.data, Float32Array.from(a.kernel.flat()));
});

test('returns plain data', async () => {
  const { a, b } = plantedSets('vectors', 10);
  const result = await match(a, b);
  assert.deepEqual(structuredClone(result), result);
  assert.ok(result.soft.data instanceof Float32Array);
});

test('returns the pairs below minConfidence as unmatched', async () => {
  const { a, b } = overlappingSets('vectors', 14, 6, 6);
  const { pairs } = await match(a, b, CKS);
  const minConfidence = pairs.map((pair) => pair.confidence).sort((x, y) => x - y)[10];
  const dropped = pairs.filter((pair) => pair.confidence < minConfidence);
  const result = await match(a, b, { ...CKS, minConfidence });
  assert.equal(dropped.length, 10);
  assert.deepEqual(
    result.pairs,
    pairs.filter((pair) => !dropped.includes(pair)),
  );
  assert.deepEqual(
    result.unmatchedA,
    dropped.map((pair) => pair.a),
  );
  assert.deepEqual(new Set(result.unmatchedB), new Set(dropped.map((pair) => pair.b)));
});

test('says why centred kernels give a flat result', async () => {
  const { a, b } = plantedSets('kernel', 20);
  const result = await match({ kernel: centre(a.kernel) }, { kernel: centre(b.kernel) }, CKS);
  assertWellFormed(result, 20, 20);
  assert.equal(result.reliable, false);
  assert.ok(warningCodes(result).includes('centred-kernel'));
  assert.match(result.report.warnings.find(({ code }) => code === 'centred-kernel').message, /flat/);
});
