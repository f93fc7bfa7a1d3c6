// TF-IDF and its latent semantic analysis, in double precision and with no help from the package.
import { descending, range, rollup, sort } from 'd3-array';
import { EigenvalueDecomposition } from 'ml-matrix';

const STEM_LENGTH = 5;
/** A term is dropped if it is in more than this share of the documents, and in more than `NEVER_COMMON` of them. */
const COMMONEST = 0.3;
const NEVER_COMMON = 3;

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const UNSPACED_RUN = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]+/gu;

/** One term's weight in each document that holds it. */
type Postings = { document: number; weight: number }[];

/** Cosines between documents, each term weighted by (1 + log tf) × idf. */
export function tfIdfKernel(texts: string[]): number[][] {
  const products = texts.map(() => texts.map(() => 0));
  const most = Math.max(NEVER_COMMON, COMMONEST * texts.length);
  for (const postings of indexTerms(texts)) {
    if (postings.length > most) continue;
    const squaredIdf = (1 + Math.log((1 + texts.length) / (1 + postings.length))) ** 2;
    for (const { document, weight } of postings) {
      for (const other of postings) products[document][other.document] += squaredIdf * weight * other.weight;
    }
  }
  const norms = products.map((row, i) => Math.sqrt(row[i]) || 1);
  return products.map((row, i) => row.map((product, j) => product / (norms[i] * norms[j])));
}

/** The rows of UΣ in the truncated SVD of the TF-IDF matrix, found from the eigenpairs of its Gram matrix. */
export function lsaVectors(texts: string[], dimensions: number): number[][] {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(tfIdfKernel(texts), {
    assumeSymmetric: true,
  });
  const kept = sort(range(texts.length), (j, k) => descending(realEigenvalues[j], realEigenvalues[k])).slice(
    0,
    dimensions,
  );
  return texts.map((_, i) => kept.map((k) => eigenvectorMatrix.get(i, k) * Math.sqrt(realEigenvalues[k])));
}

function indexTerms(texts: string[]): Iterable<Postings> {
  const index = new Map<string, Postings>();
  for (const [document, text] of texts.entries()) {
    const counts = rollup(termsOf(text), (uses) => uses.length, String);
    for (const [term, count] of counts) {
      const postings = index.get(term) ?? [];
      postings.push({ document, weight: 1 + Math.log(count) });
      index.set(term, postings);
    }
  }
  return index.values();
}

/** Words and their first letters. Pairs of characters stand in for the words of Chinese and Japanese. */
function termsOf(text: string): string[] {
  const words = text.normalize('NFKC').toLowerCase().replace(UNSPACED_RUN, spacedPairs).match(WORD) ?? [];
  const stems = words.filter((word) => word.length > STEM_LENGTH).map((word) => `${word.slice(0, STEM_LENGTH)}-`);
  return [...words, ...stems];
}

function spacedPairs(run: string): string {
  const characters = Array.from(run);
  const pairs = characters.slice(1).map((second, k) => characters[k] + second);
  return ` ${pairs.join(' ') || run} `;
}
