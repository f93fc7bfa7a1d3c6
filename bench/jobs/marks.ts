// Marks pairs against a truth that may be many to many.
import type { Pair } from 'convex-kernelized-sorting';
import type { IndexPair } from './job.js';

const SURE = 0.5;

export function truthTest(truth: IndexPair[]): (pair: Pick<Pair, 'a' | 'b'>) => boolean {
  const keys = new Set(truth.map((pair) => pair.join()));
  return ({ a, b }) => keys.has(`${a},${b}`);
}

export function mark(pairs: Pair[], truth: IndexPair[]) {
  const isTrue = truthTest(truth);
  const truePairs = truth.length;
  const sure = pairs.filter(({ confidence }) => confidence >= SURE);
  const f1 = (2 * sure.filter(isTrue).length) / (sure.length + truePairs);
  return { right: pairs.filter(isTrue).length, truePairs, f1 };
}
