import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { layout } from 'convex-kernelized-sorting';
import { ascending, cross, max, mean, pairs, range, sort } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { refusal } from './support/checks.js';
import { dpq16 } from './support/dpq.js';
import { distances, gaussianKernel, KINDS, paint, plant, randomPoints, table, write } from './support/sets.js';

const METHODS = ['auto', 'cks', 'ks'];

const cellsOf = ({ rows, cols }) => cross(range(cols), range(rows));

function randomColours(count) {
  const byte = randomInt.source(randomLcg(3))(256);
  return table(count, 3, () => byte());
}

/** Each of `count` items has one of `places` to itself. */
function assertPlaced({ positions }, count, places) {
  const allowed = new Set(places.map(String));
  assert.equal(positions.length, count);
  assert.equal(new Set(positions.map(String)).size, count, 'two items share a place');
  for (const position of positions) assert.ok(allowed.has(String(position)), `[${position}] is not a place`);
}

function assertBeatsRandom(items, { positions }, lead) {
  const apart = distances(items);
  const found = dpq16(apart, positions);
  const random = mean([1, 2, 3], (seed) => dpq16(apart, plant(positions, seed).shuffled));
  assert.ok(found >= random + lead, `DPQ is ${found}, against ${random} at random`);
}

/** Sets of every kind in which items are as alike as their colours. */
const SET_OF_COLOURS = {
  // A channel is a run of numbered words that starts at its value, so near values share words.
  documents: (colours) =>
    colours.map((colour) =>
      write(colour.flatMap((value, channel) => range(16).map((k) => 100 * channel + (value >> 2) + k))),
    ),
  images: (colours) => colours.map((colour) => paint(2, 2, () => [...colour, 255])),
  vectors: (colours) => colours,
  distances,
  kernel: (colours) => gaussianKernel(colours, 2e-5),
};

for (const [kind, itemsOf] of Object.entries(SET_OF_COLOURS)) {
  test(`puts similar ${kind} near each other`, async () => {
    const colours = randomColours(64);
    const result = await layout({ [kind]: itemsOf(colours) });
    assertPlaced(result, 64, cellsOf({ rows: 8, cols: 8 }));
    assertBeatsRandom(colours, result, 0.25);
  });
}

test("'auto' does better than 'ks', and 'ks' far better than chance", async () => {
  const vectors = randomColours(144);
  const [auto, ks] = await Promise.all(['auto', 'ks'].map((method) => layout({ vectors }, undefined, { method })));
  assertBeatsRandom(vectors, ks, 0.35);
  const [better, worse] = [auto, ks].map(({ positions }) => dpq16(distances(vectors), positions));
  assert.ok(better > Math.max(worse, 0.9), `DPQ is ${better}, against ${worse}`);
});

test("'cks' breaks the grid's symmetry, and so does better than chance", async () => {
  const grid = { rows: 4, cols: 6 };
  const vectors = plant(cellsOf(grid)).shuffled;
  assertBeatsRandom(vectors, await layout({ vectors }, grid, { method: 'cks' }), 0.25);
});

test('sorts numbers along a single row or column', async () => {
  const values = plant(range(20)).shuffled;
  for (const [axis, grid] of [
    { rows: 1, cols: 20 },
    { rows: 20, cols: 1 },
  ].entries()) {
    const { positions } = await layout({ vectors: values.map((value) => [value]) }, grid);
    const placed = sort(values, (value) => positions[values.indexOf(value)][axis]);
    assert.deepEqual(placed[0] === 0 ? placed : placed.reverse(), range(20));
  }
});

test('fills grids of any shape, with or without spare cells', async () => {
  const vectors = randomColours(65);
  for (const [rows, cols] of [
    [5, 13],
    [13, 5],
    [8, 9],
    [2, 40],
    [30, 30],
  ]) {
    const result = await layout({ vectors }, { rows, cols });
    assertPlaced(result, 65, cellsOf({ rows, cols }));
    assertBeatsRandom(vectors, result, 0.25);
  }
});

test('leaves a few spare cells at the end, and many around the edge', async () => {
  const set = { vectors: randomColours(65) };
  const page = await layout(set, { rows: 8, cols: 9 });
  assert.deepEqual(page.positions.map(([x, y]) => 9 * y + x).sort(ascending), range(65));
  const island = await layout(set, { rows: 1000, cols: 1000 });
  assert.ok(island.positions.flat().every((at) => Math.abs(at - 500) <= 6));
});

test('chooses a near-square grid, no taller than it is wide', async () => {
  for (const [count, cols, rows] of [
    [2, 2, 1],
    [5, 3, 2],
    [9, 3, 3],
    [10, 4, 3],
    [21, 5, 5],
  ]) {
    const { positions } = await layout({ vectors: randomPoints(count) });
    assert.deepEqual(
      [0, 1].map((axis) => 1 + max(positions, (position) => position[axis])),
      [cols, rows],
    );
  }
});

const ring = (count, centre = 0) =>
  range(count).map((k) => [Math.cos, Math.sin].map((wave) => centre + wave((2 * Math.PI * k) / count)));

test("returns the caller's own points, to the last digit, however far from the origin", async () => {
  const vectors = plant(ring(24)).shuffled;
  const points = ring(24, 1e9);
  const result = await layout({ vectors }, { points });
  assertPlaced(result, 24, points);
  assert.ok(dpq16(distances(vectors), result.positions) > 0.99);
});

test('spreads the items over the whole shape when points are spare', async () => {
  const data = Float32Array.from(range(100).flatMap((x) => [x, 0.5]));
  const { positions } = await layout({ vectors: randomPoints(10) }, { points: { rows: 100, cols: 2, data } });
  const stops = [0, ...sort(positions.map(([x]) => x)), 99];
  assert.ok(max(pairs(stops, (left, right) => right - left)) <= 25, `the items are at ${stops}`);
});

test('works on a copy of the points', async () => {
  const points = ring(6);
  const call = layout({ vectors: randomPoints(6) }, { points });
  for (const point of points) point.fill(Number.NaN);
  assertPlaced(await call, 6, ring(6));
});

for (const method of METHODS) {
  describe(`method '${method}'`, () => {
    const grid = { rows: 3, cols: 4 };

    test('places one, two or three items of every kind', async () => {
      for (const [{ items, toSet }, count] of cross(Object.values(KINDS), [1, 2, 3])) {
        assertPlaced(await layout(toSet(items(count)), grid, { method }), count, cellsOf(grid));
        assertPlaced(await layout(toSet(items(count)), { points: ring(count) }, { method }), count, ring(count));
      }
    });

    test('gives duplicates a cell each', async () => {
      for (const [{ items, toSet }, distinct] of cross(Object.values(KINDS), [1, 3])) {
        const repeated = range(12 / distinct).flatMap(() => items(distinct));
        assertPlaced(await layout(toSet(repeated), grid, { method }), 12, cellsOf(grid));
      }
    });

    test('uses a repeated point as often as it is given', async () => {
      const points = table(5, 2, () => 7);
      assert.deepEqual((await layout({ vectors: randomPoints(5) }, { points }, { method })).positions, points);
    });

    test('repeats itself for a seed, with progress that rises to 1', async () => {
      const fractions = [];
      const options = { method, seed: 5, threads: 1 };
      const set = { vectors: randomPoints(12) };
      const first = await layout(set, grid, { ...options, onProgress: ({ fraction }) => fractions.push(fraction) });
      assert.deepEqual(await layout(set, grid, options), first);
      assert.deepEqual(fractions, sort(fractions));
      assert.deepEqual([fractions[0], fractions.at(-1)], [0, 1]);
    });
  });
}

test("an abort rejects with the signal's reason", async () => {
  const controller = new AbortController();
  const options = { signal: controller.signal, onProgress: () => controller.abort('enough') };
  await assert.rejects(layout({ vectors: randomPoints(50) }, undefined, options), (reason) => reason === 'enough');
});

const five = { vectors: randomPoints(5) };

/** For each code: the fault, a phrase of the message, and the arguments. */
const BAD_CALLS = {
  'invalid-input': [
    ['too few cells', "2 × 2 = 4 cells, too few for the set's 5 items", five, { rows: 2, cols: 2 }],
    ['too few points', "has 4 rows, too few for the set's 5 items", five, { points: ring(4) }],
    ['half a row', 'target.rows must be a positive integer', five, { rows: 2.5, cols: 4 }],
    ['negative sizes', 'target.rows must be a positive integer', five, { rows: -3, cols: -3 }],
    ['rows without columns', 'target is { rows }', five, { rows: 5 }],
    ['both a grid and points', 'target is { cols, points, rows }', five, { rows: 5, cols: 1, points: ring(5) }],
    ['options in place of the target', 'Options come after it', five, { seed: 1 }],
    ['bare points', 'target must be { rows, cols } or { points }', five, ring(5)],
    ['points in space', 'target.points is 5 × 3', five, { points: randomPoints(5, 1, 3) }],
    ['a point at infinity', 'target.points[4][1] must be a finite', five, { points: [...ring(4), [0, Infinity]] }],
    ['an empty set', 'set.documents is empty', { documents: [] }],
    ['NaN in the set', 'set.vectors[1][0] must be a finite', { vectors: [[1], [NaN]] }],
  ],
  'invalid-option': [
    ['a method of match', "options.method must be 'auto' or 'cks' or 'ks'", five, undefined, { method: 'lsom' }],
    ['an option of match', 'options.known is not an option of layout()', five, undefined, { known: [] }],
  ],
  'too-large': [
    ['too many items', '3,001 items, and the limit is 3,000', { vectors: Array(3001).fill([0]) }],
    ['too many cells', 'the limit is 1,000,000', five, { rows: 1001, cols: 1000 }],
    ['too many points', 'the limit is 100,000', five, { points: Array(100_001).fill([0, 0]) }],
  ],
};

for (const [code, calls] of Object.entries(BAD_CALLS)) {
  for (const [fault, phrase, ...given] of calls) {
    test(`refuses ${fault}`, () => assert.rejects(layout(...given), refusal(code, phrase)));
  }
}
