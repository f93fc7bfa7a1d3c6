// The input of a measurement, as files. It is made in this process, so that making it is charged to no solver.
import { join } from 'node:path';
import { permute, range, shuffler } from 'd3-array';
import { passagesOf, versesOf } from '../lib/bible.js';
import { type Aligned, loadTranslations } from '../lib/data.js';
import { memoise } from '../lib/memoise.js';
import { generator } from '../lib/random.js';
import { shuffleSide } from '../lib/shuffle.js';
import { tfIdfKernel } from '../lib/text-kernel.js';
import { scratchFile } from './measure.js';

const SHUFFLE_SEED = 1;

export type Corpus = 'europarl' | 'chapters' | 'passages' | 'verses';

/** Documents are stored as JSON, and the rest as rows of single-precision numbers. */
export interface Input {
  kind: 'documents' | 'vectors' | 'kernel';
  a: string;
  b: string;
  origins: number[];
}

function save<T>(kind: Input['kind'], sides: Aligned<T>, encode: (items: T[]) => string | Float32Array): Input {
  const { a, b, origins } = shuffleSide(sides, SHUFFLE_SEED);
  return { kind, a: scratchFile(encode(a)), b: scratchFile(encode(b)), origins };
}

function flatten(rows: number[][]): Float32Array {
  const flat = new Float32Array(rows.length * rows[0].length);
  for (const [i, row] of rows.entries()) flat.set(row, i * row.length);
  return flat;
}

export const saveDocuments = (sides: Aligned<string>) => save('documents', sides, JSON.stringify);

export const saveVectors = (sides: Aligned<number[]>) => save('vectors', sides, flatten);

export function saveKernels<T>(sides: Aligned<T>, kernelOf: (items: T[]) => number[][]): Input {
  return save('kernel', sides, (items) => flatten(kernelOf(items)));
}

/** More than `most` passages or verses are cut down to a random sample. */
export function loadCorpus(data: string, corpus: Corpus, most: number): Aligned<string> {
  if (corpus === 'europarl') return loadTranslations(join(data, 'europarl'), 'en', 'fi');
  const chapters = loadTranslations(join(data, 'bible'), 'en', 'zh');
  if (corpus === 'chapters') return chapters;
  const [a, b] = [chapters.a, chapters.b].map(corpus === 'verses' ? versesOf : passagesOf);
  if (a.length <= most) return { a, b };
  const kept = shuffler(generator(0))(range(a.length)).slice(0, most);
  return { a: permute(a, kept), b: permute(b, kept) };
}

/** Each input is made on first use, and once. */
export function openInputs(data: string, most: number) {
  return {
    texts: memoise((corpus: Corpus) => saveDocuments(loadCorpus(data, corpus, most))),
    kernels: memoise((corpus: Corpus) => saveKernels(loadCorpus(data, corpus, most), tfIdfKernel)),
  };
}
