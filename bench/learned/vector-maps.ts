// A map fitted to an unlabelled match, beside maps fitted to the true pairs.
import { join } from 'node:path';
import { applyMap, fitMap, match, type VectorMap } from 'convex-kernelized-sorting';
import { maxIndex, range, shuffler } from 'd3-array';
import { Matrix, SingularValueDecomposition, solve } from 'ml-matrix';
import { versesOf } from '../lib/bible.js';
import { type Aligned, loadTranslations } from '../lib/data.js';
import { generator } from '../lib/random.js';
import { shuffleSide } from '../lib/shuffle.js';
import { atLeast } from '../lib/targets.js';
import { dot, gramsOf, lsa, wordsOf } from './lsa.js';
import type { Measured } from './texts.js';

const FITTED = 5000;
const UNSEEN = 1000;
/** Passages of six would be too few. */
const VERSES_IN_PASSAGE = 5;

type Rows = number[][];

function countNearest(mapped: ArrayLike<number>[], partners: Rows): number {
  const lengths = partners.map((row) => Math.hypot(...row));
  return mapped.filter((row, k) => maxIndex(partners, (other, j) => dot(row, other) / lengths[j]) === k).length;
}

async function carry(map: VectorMap, vectors: Rows): Promise<Float32Array[]> {
  const { rows, cols, data } = await applyMap(JSON.parse(JSON.stringify(map)), vectors);
  return range(rows).map((row) => data.subarray(row * cols, (row + 1) * cols));
}

/** Least squares and orthogonal Procrustes, with no help from the package. */
function textbookMaps({ a, b }: Aligned<number[]>): Matrix[] {
  const [x, y] = [new Matrix(a), new Matrix(b)];
  const cross = x.transpose().mmul(y);
  const svd = new SingularValueDecomposition(cross, { autoTranspose: true });
  return [solve(x.transpose().mmul(x), cross), svd.leftSingularVectors.mmul(svd.rightSingularVectors.transpose())];
}

async function measure(name: string, first: Rows, second: Rows): Promise<Measured> {
  const order = shuffler(generator(1))(range(first.length));
  const pick = (items: number[]) => ({ a: items.map((k) => first[k]), b: items.map((k) => second[k]) });
  const [seen, unseen] = [pick(order.slice(0, FITTED)), pick(order.slice(FITTED, FITTED + UNSEEN))];
  const puzzle = shuffleSide(seen, 1);
  const [a, b] = [{ vectors: puzzle.a }, { vectors: puzzle.b }];
  const result = await match(a, b, { soft: false });
  const map = result.reliable ? await fitMap(a, b, result) : undefined;
  const found = map ? countNearest(await carry(map, unseen.a), unseen.b) : 0;

  const truth = await fitMap(a, b, { pairs: puzzle.origins.map((origin, item) => ({ a: origin, b: item })) });
  const byTextbook = textbookMaps(seen).map((matrix) => new Matrix(unseen.a).mmul(matrix).to2DArray());
  const best = Math.max(...[await carry(truth, unseen.a), ...byTextbook].map((rows) => countNearest(rows, unseen.b)));
  return {
    cells: {
      Embeddings: name,
      'Pairs right': result.pairs.filter((pair) => puzzle.origins[pair.b] === pair.a).length,
      '`quality`': map?.quality ?? 'refused',
      Found: found,
      'From the true pairs': best,
    },
    target: atLeast('ratio', found / best, 0.95),
  };
}

export async function mapTargets(data: string): Promise<Measured[]> {
  const { a, b } = loadTranslations(join(data, 'bible'), 'en', 'fi');
  const [english, finnish] = [versesOf(a), versesOf(b)].map((verses) =>
    range(0, verses.length, VERSES_IN_PASSAGE).map((start) => verses.slice(start, start + VERSES_IN_PASSAGE).join(' ')),
  );
  const words = lsa(english, wordsOf, 96, generator(2));
  return [
    await measure('English words, 96; English 4-grams, 128', words, lsa(english, gramsOf, 128, generator(3))),
    await measure('English words, 96; Finnish 4-grams, 128', words, lsa(finnish, gramsOf, 128, generator(4))),
  ];
}
