// Latent semantic analysis of more texts than a whole Gram matrix would allow, by subspace iteration.
import { range, rollup } from 'd3-array';
import { randomNormal } from 'd3-random';
import { EigenvalueDecomposition } from 'ml-matrix';
import type { Random } from '../lib/random.js';

const SPARE_AXES = 16;
const STEPS = 6;
const COMMONEST = 0.3;

/** One term's weight in each text that holds it. */
type Postings = { texts: number[]; weights: number[] };

export const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Every run of four letters in a word, counting the spaces around it. */
export const gramsOf = (text: string): string[] =>
  wordsOf(text).flatMap((word) => range(Math.max(1, word.length - 1)).map((at) => ` ${word} `.slice(at, at + 4)));

/** The rows of UΣ in the truncated SVD of the TF-IDF matrix, whose rows have unit length. */
export function lsa(texts: string[], termsOf: (text: string) => string[], width: number, random: Random): number[][] {
  const postings = weighTerms(texts.map(termsOf));
  const normal = randomNormal.source(random)();
  let basis: Float64Array[] = range(width + SPARE_AXES).map(() => Float64Array.from(texts, () => normal()));
  for (let step = 0; step < STEPS; step++) basis = orthonormal(basis.map((axis) => timesGram(postings, axis)));
  const images = basis.map((axis) => timesGram(postings, axis));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(
    basis.map((axis) => images.map((image) => dot(axis, image))),
    { assumeSymmetric: true },
  );
  const axes = range(width).map((rank) => {
    const k = basis.length - 1 - rank;
    return eigenvectorMatrix.getColumn(k).map((weight) => weight * Math.sqrt(realEigenvalues[k]));
  });
  return texts.map((_, text) => {
    const place = basis.map((axis) => axis[text]);
    return axes.map((axis) => dot(axis, place));
  });
}

function weighTerms(terms: string[][]): Postings[] {
  const index = new Map<string, Postings>();
  for (const [text, own] of terms.entries()) {
    for (const [term, count] of rollup(own, (uses) => uses.length, String)) {
      const postings = index.get(term) ?? { texts: [], weights: [] };
      postings.texts.push(text);
      postings.weights.push(1 + Math.log(count));
      index.set(term, postings);
    }
  }
  const kept = [...index.values()].filter(({ texts }) => texts.length > 1 && texts.length <= COMMONEST * terms.length);
  const squares = new Float64Array(terms.length);
  for (const { texts, weights } of kept) {
    for (const [k, text] of texts.entries()) {
      weights[k] *= Math.log(terms.length / texts.length);
      squares[text] += weights[k] ** 2;
    }
  }
  return kept.map(({ texts, weights }) => ({
    texts,
    weights: weights.map((w, k) => w / Math.sqrt(squares[texts[k]])),
  }));
}

function timesGram(postings: Postings[], vector: Float64Array): Float64Array {
  const product = new Float64Array(vector.length);
  for (const { texts, weights } of postings) {
    let sum = 0;
    for (let k = 0; k < texts.length; k++) sum += weights[k] * vector[texts[k]];
    for (let k = 0; k < texts.length; k++) product[texts[k]] += weights[k] * sum;
  }
  return product;
}

function orthonormal(vectors: Float64Array[]): Float64Array[] {
  for (const [k, vector] of vectors.entries()) {
    for (const earlier of vectors.slice(0, k)) {
      const overlap = dot(vector, earlier);
      for (let at = 0; at < vector.length; at++) vector[at] -= overlap * earlier[at];
    }
    const length = Math.sqrt(dot(vector, vector));
    for (let at = 0; at < vector.length; at++) vector[at] /= length;
  }
  return vectors;
}

export function dot(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += first[at] * second[at];
  return sum;
}
