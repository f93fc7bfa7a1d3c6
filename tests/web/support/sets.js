// Seeded items, and pairs of sets with a planted answer.
import { permute, range, shuffler, sum } from 'd3-array';
import { randomInt, randomLcg, randomNormal } from 'd3-random';

export const table = (rows, cols, entry) => range(rows).map((i) => range(cols).map((j) => entry(i, j)));

export function randomPoints(count, seed = 1, dimensions = 5) {
  const normal = randomNormal.source(randomLcg(seed))();
  return table(count, dimensions, () => normal());
}

export function jitter(points, amount, seed = 2) {
  const noise = randomPoints(points.length, seed, points[0].length);
  return points.map((point, i) => point.map((value, k) => value + amount * noise[i][k]));
}

export const distances = (points) =>
  points.map((first) => points.map((second) => Math.hypot(...first.map((value, k) => value - second[k]))));

export const gaussianKernel = (points, gamma = 0.1) =>
  distances(points).map((row) => row.map((distance) => Math.exp(-gamma * distance ** 2)));

export function centre(kernel) {
  const means = kernel.map((row) => sum(row) / row.length);
  const grandMean = sum(means) / means.length;
  return kernel.map((row, i) => row.map((entry, j) => entry - means[i] - means[j] + grandMean));
}

/** Documents as lists of word numbers, for `write` to spell. */
export function randomStories(count, seed = 1) {
  const integer = randomInt.source(randomLcg(seed));
  return range(count).map(() => Array.from({ length: integer(40, 160)() }, integer(1000)));
}

/** Spells each word's three digits in a ten-letter alphabet. */
export function write(story, alphabet = 'aeikmnorst') {
  const spell = (word) => Array.from(String(word).padStart(3, '0'), (digit) => alphabet[digit]).join('');
  return story.map(spell).join(' ');
}

/** `colourAt(x, y)` gives [red, green, blue, alpha]. */
export function paint(width, height, colourAt) {
  return { width, height, data: Uint8ClampedArray.from(table(height, width, (y, x) => colourAt(x, y)).flat(2)) };
}

/** Grids of 4 × 4 opaque colours, for `draw` to enlarge. */
export function randomMosaics(count, seed = 1) {
  const byte = randomInt.source(randomLcg(seed))(256);
  return range(count).map(() => table(4, 4, () => [byte(), byte(), byte(), 255]));
}

export function draw(mosaic, side = 8) {
  return paint(side, side, (x, y) => mosaic[Math.floor((4 * y) / side)][Math.floor((4 * x) / side)]);
}

/** Item i of `items` is at `partners[i]` in `shuffled`. */
export function plant(items, seed = 7) {
  const order = shuffler(randomLcg(seed))(range(items.length));
  return { shuffled: permute(items, order), partners: items.map((_, index) => order.indexOf(index)) };
}

/** For each kind of set: seeded items, and the set that holds some of them. */
export const KINDS = {
  documents: { items: randomStories, toSet: (stories) => ({ documents: stories.map((story) => write(story)) }) },
  images: { items: randomMosaics, toSet: (mosaics) => ({ images: mosaics.map((mosaic) => draw(mosaic)) }) },
  vectors: { items: randomPoints, toSet: (points) => ({ vectors: points }) },
  distances: { items: randomPoints, toSet: (points) => ({ distances: distances(points) }) },
  kernel: { items: randomPoints, toSet: (points) => ({ kernel: gaussianKernel(points) }) },
};

/** A set, and a shuffled copy of it. */
export function plantedSets(kind, count) {
  const { items, toSet } = KINDS[kind];
  const originals = items(count);
  const { shuffled, partners } = plant(originals);
  return { a: toSet(originals), b: toSet(shuffled), partners };
}

/** Two sets that agree only roughly, so that the optimum is above zero and takes many steps to reach. */
export function noisySets(kind, count) {
  const points = randomPoints(count);
  const { shuffled, partners } = plant(jitter(points, 0.2));
  return { a: KINDS[kind].toSet(points), b: KINDS[kind].toSet(shuffled), partners };
}

/** Shuffled sets with `shared` items in common and some of their own. `partners` has -1 for an item with none. */
export function overlappingSets(kind, shared, onlyInA, onlyInB) {
  const { items, toSet } = KINDS[kind];
  const pool = items(onlyInA + shared + onlyInB);
  const first = plant(pool.slice(0, onlyInA + shared), 3).shuffled;
  const second = plant(pool.slice(onlyInA)).shuffled;
  return { a: toSet(first), b: toSet(second), partners: first.map((item) => second.indexOf(item)) };
}

/** Kernels of points and their reflections through the origin: structure fits the planted match and its mirror alike. */
export function mirroredSets(count) {
  const points = randomPoints(count / 2).flatMap((point) => [point, point.map((value) => -value)]);
  const { shuffled, partners } = plant(points);
  const mirrored = partners.map((_, item) => partners[item ^ 1]);
  return { a: KINDS.kernel.toSet(points), b: KINDS.kernel.toSet(shuffled), partners, mirrored };
}
