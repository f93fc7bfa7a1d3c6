// The kernels that every solver is given, as files of single-precision numbers.
import { join } from 'node:path';
import { range } from 'd3-array';
import { type Aligned, loadTranslations } from '../lib/data.js';
import { memoise } from '../lib/memoise.js';
import { type Puzzle, shuffleSide } from '../lib/shuffle.js';
import { tfIdfKernel } from '../lib/text-kernel.js';
import { scratchFile } from './measure.js';

export const SHUFFLE_SEED = 1;
const VERSES_IN_PASSAGE = 6;

export type Corpus = 'europarl' | 'chapters' | 'passages';

export interface KernelFiles {
  a: string;
  b: string;
  origins: number[];
}

export type Kernels = (corpus: Corpus) => KernelFiles;

export function saveKernels<T>(name: string, puzzle: Puzzle<T>, kernelOf: (items: T[]) => number[][]): KernelFiles {
  const [a, b] = (['a', 'b'] as const).map((side) => {
    const rows = kernelOf(puzzle[side]);
    const flat = new Float32Array(rows.length ** 2);
    for (const [i, row] of rows.entries()) flat.set(row, i * rows.length);
    return scratchFile(`${name}-${side}`, flat);
  });
  return { a, b, origins: puzzle.origins };
}

export function loadCorpus(data: string, corpus: Corpus, mostPassages = Infinity): Aligned<string> {
  if (corpus === 'europarl') return loadTranslations(join(data, 'europarl'), 'en', 'fi');
  const chapters = loadTranslations(join(data, 'bible'), 'en', 'zh');
  if (corpus === 'chapters') return chapters;
  const [a, b] = [chapters.a, chapters.b].map((side) => passagesOf(side).slice(0, mostPassages));
  return { a, b };
}

function passagesOf(chapters: string[]): string[] {
  const verses = chapters.flatMap((chapter) => chapter.split('\n'));
  return range(0, verses.length, VERSES_IN_PASSAGE).map((start) =>
    verses.slice(start, start + VERSES_IN_PASSAGE).join('\n'),
  );
}

export function openKernels(data: string, mostPassages: number): Kernels {
  return memoise((corpus: Corpus) =>
    saveKernels(corpus, shuffleSide(loadCorpus(data, corpus, mostPassages), SHUFFLE_SEED), tfIdfKernel),
  );
}
