// Sets with a planted answer, at any size. docs/speed.md says in what ways they are easier than real ones.
import { bisectRight, cumsum, range, shuffler, sum } from 'd3-array';
import { randomInt, randomNormal } from 'd3-random';
import { Matrix, QrDecomposition } from 'ml-matrix';
import type { Aligned } from './data.js';
import type { Random } from './random.js';

const TEXT = {
  vocabulary: 50_000,
  topics: 200,
  wordsInTopic: 2_000,
  topicsInDocument: 3,
  /** The share of a document that comes from the whole vocabulary, and from no topic. */
  background: 0.4,
  length: [30, 90],
  dropped: 0.1,
  replaced: 0.1,
};
/** No letter is in both, so no spelling is shared. */
const ALPHABETS = ['abcdefghijklmnopqrst', 'бвгджзиклмнпрстфцчшя'];
const LETTERS_IN_WORD = 4;

const COLUMNS = 64;
const MIXTURE_COMPONENTS = 50;
/** As a share of a coordinate's root mean square. */
const NOISE = 0.1;

const CLUSTERS = { count: 5, dimensions: 6, spread: 0.35, columns: [20, 12] };

/** Draws k below `count` with a chance in proportion to 1 / (k + 1)^exponent. */
export function zipf(count: number, exponent: number, random: Random): () => number {
  const totals = cumsum(range(count), (k: number) => (k + 1) ** -exponent);
  return () => bisectRight(totals, random() * totals[count - 1]);
}

/** A spelling for each word, which says nothing of its frequency. */
function spellings(alphabet: string, random: Random): string[] {
  const { length } = alphabet;
  const codes = shuffler(random)(range(length ** LETTERS_IN_WORD)).slice(0, TEXT.vocabulary);
  const letter = (code: number, place: number) => alphabet[Math.floor(code / length ** place) % length];
  return codes.map((code) => Array.from({ length: LETTERS_IN_WORD }, (_, place) => letter(code, place)).join(''));
}

/** Documents from a topic model. Each copy has words dropped and replaced, in a new order and a new spelling. */
export function topicDocuments(count: number, random: Random): Aligned<string> {
  const integer = randomInt.source(random);
  const topics = range(TEXT.topics).map(() => range(TEXT.wordsInTopic).map(integer(TEXT.vocabulary)));
  const [anyWord, anyRank] = [TEXT.vocabulary, TEXT.wordsInTopic].map((size) => zipf(size, 1, random));
  const anyTopic = zipf(TEXT.topics, 0.5, random);
  const anySlot = zipf(TEXT.topicsInDocument, 1, random);
  const anyLength = integer(TEXT.length[0], TEXT.length[1] + 1);
  const [first, second] = ALPHABETS.map((alphabet) => spellings(alphabet, random));

  const sides: Aligned<string> = { a: [], b: [] };
  while (sides.a.length < count) {
    const own = range(TEXT.topicsInDocument).map(() => topics[anyTopic()]);
    const draw = () => (random() < TEXT.background ? anyWord() : own[anySlot()][anyRank()]);
    const words = range(anyLength()).map(draw);
    const copy: string[] = [];
    for (const word of words) {
      const fate = random();
      if (fate >= TEXT.dropped) copy.push(second[fate < TEXT.dropped + TEXT.replaced ? draw() : word]);
    }
    sides.a.push(words.map((word) => first[word]).join(' '));
    sides.b.push(shuffler(random)(copy).join(' '));
  }
  return sides;
}

/** A random map from `from` dimensions into `to`, no fewer, that keeps distances. */
export function randomTurn(from: number, to: number, random: Random): (vector: number[]) => number[] {
  const gaussian = Matrix.random(to, from, { random: randomNormal.source(random)() });
  const axes = new QrDecomposition(gaussian).orthogonalMatrix.to2DArray();
  return (vector) =>
    axes.map((axis) => {
      let total = 0;
      for (let k = 0; k < from; k++) total += axis[k] * vector[k];
      return total;
    });
}

function withTurnedCopy(a: number[][], random: Random): Aligned<number[]> {
  const size = Math.sqrt(sum(a, (vector) => sum(vector, (value) => value ** 2)) / (a.length * COLUMNS));
  const noise = randomNormal.source(random)(0, NOISE * size);
  const turn = randomTurn(COLUMNS, COLUMNS, random);
  return { a, b: a.map((vector) => turn(vector).map((value) => value + noise())) };
}

/** Overlapping clusters of uneven size. The variance of axis k falls as 1 / k, both among the centres and about them. */
export function mixtureVectors(count: number, random: Random): Aligned<number[]> {
  const normal = randomNormal.source(random)();
  const deviations = range(COLUMNS).map((k) => (k + 1) ** -0.5);
  const near = (centre: number[]) => centre.map((value, k) => value + deviations[k] * normal());
  const centres = range(MIXTURE_COMPONENTS).map(() => near(deviations.map(() => 0)));
  const anyCentre = zipf(MIXTURE_COMPONENTS, 0.5, random);
  const vectors = range(count).map(() => near(centres[anyCentre()]));
  return withTurnedCopy(vectors, random);
}

/** Partners share their cluster and nothing else, so only a measure such as FOSCTTM can score a match. */
export function sharedClusters(count: number, random: Random): Aligned<number[]> {
  const normal = randomNormal.source(random)();
  const centres = range(CLUSTERS.count).map(() => range(CLUSTERS.dimensions).map(normal));
  const members = range(count).map(zipf(CLUSTERS.count, 0.7, random));
  const [a, b] = CLUSTERS.columns.map((columns) => {
    const placed = centres.map(randomTurn(CLUSTERS.dimensions, columns, random));
    return members.map((cluster) => placed[cluster].map((value) => value + CLUSTERS.spread * normal()));
  });
  return { a, b };
}
