// Seeded sets of thousands of items with a planted answer, made in linear time. Item i of a belongs with partners[i].
import { bisectLeft, cumsum, range, shuffler } from 'd3-array';
import { randomInt, randomLcg, randomNormal } from 'd3-random';

const VOCABULARY = 6000;
const TOPICS = 60;

function shuffle(items, random) {
  const partners = shuffler(random)(range(items.length));
  const shuffled = Array(items.length);
  for (const [item, partner] of partners.entries()) shuffled[partner] = items[item];
  return { shuffled, partners };
}

/** Each document mixes two topics and common words, all Zipfian. The other side renames every word, and redraws a tenth. */
export function plantedDocuments(count, seed = 1) {
  const random = randomLcg(seed);
  const integer = randomInt.source(random);
  const zipf = cumsum(range(VOCABULARY), (rank) => 1 / (rank + 2));
  const ranking = () => shuffler(random)(range(VOCABULARY));
  const [common, renamed, ...topics] = range(TOPICS + 2).map(ranking);
  const draw = (sources) => sources[integer(sources.length)()][bisectLeft(zipf, random() * zipf.at(-1))];
  const spell = (words, alphabet) =>
    words
      .map((word) => word.toString(20).padStart(3, '0'))
      .join(' ')
      .replace(/\w/g, (digit) => alphabet[Number.parseInt(digit, 20)]);

  const [originals, translations] = [[], []];
  for (let item = 0; item < count; item++) {
    // Some topics are commoner than others, as in any real collection.
    const sources = [common, ...range(2).map(() => topics[Math.floor(TOPICS * random() ** 2)])];
    const words = range(integer(30, 90)()).map(() => draw(sources));
    const retold = words.map((word) => renamed[random() < 0.1 ? draw(sources) : word]);
    originals.push(spell(words, 'abcdefghijklmnopqrst'));
    translations.push(spell(shuffler(random)(retold), 'αβγδεζηθικλμνξοπρτυφ'));
  }
  const { shuffled, partners } = shuffle(translations, random);
  return { a: { documents: originals }, b: { documents: shuffled }, partners };
}

/** Clusters of unequal sizes in a space with unequal axes. The other side is noisy, and turned by random reflections. */
export function turnedVectors(count, dimensions = 32, noise = 0.05, seed = 1) {
  const random = randomLcg(seed);
  const normal = randomNormal.source(random)();
  const point = () => range(dimensions).map((axis) => normal() / (1 + axis) ** 0.3);
  const centres = range(40).map(point);
  const mirrors = range(dimensions).map(() => range(dimensions).map(() => normal()));

  const points = range(count).map(() => {
    const centre = centres[Math.floor(centres.length * random() ** 2)];
    return point().map((value, axis) => centre[axis] + 0.7 * value);
  });
  const turned = points.map((original) => {
    const moved = point().map((value, axis) => original[axis] + noise * value);
    for (const mirror of mirrors) reflect(moved, mirror);
    return moved;
  });
  const { shuffled, partners } = shuffle(turned, random);
  return { a: { vectors: points }, b: { vectors: shuffled }, partners };
}

/** The Gaussian kernels of `turnedVectors`. */
export function plantedKernels(count) {
  const { a, b, partners } = turnedVectors(count, 8, 0.02);
  const kernelOf = ({ vectors }) => {
    const squares = vectors.map((p) => dot(p, p));
    const entry = (i, j) => Math.exp((2 * dot(vectors[i], vectors[j]) - squares[i] - squares[j]) / 10);
    return { kernel: vectors.map((_, i) => new Float32Array(count).map((_, j) => entry(i, j))) };
  };
  return { a: kernelOf(a), b: kernelOf(b), partners };
}

function dot(first, second) {
  let total = 0;
  for (let axis = 0; axis < first.length; axis++) total += first[axis] * second[axis];
  return total;
}

function reflect(point, mirror) {
  const share = (2 * dot(point, mirror)) / dot(mirror, mirror);
  for (let axis = 0; axis < point.length; axis++) point[axis] -= share * mirror[axis];
}

/** A table that `readSet` takes, whose items are named by the prefix and their index. */
export function asCsv({ vectors }, prefix) {
  const header = ['name', ...vectors[0].map((_, axis) => `x${axis}`)];
  const rows = vectors.map((point, item) => [`${prefix}${item}`, ...point.map((value) => value.toFixed(4))]);
  return [header, ...rows].join('\n');
}
