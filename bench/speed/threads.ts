// Two threads beside one.
import { atLeast } from '../lib/targets.js';
import { matchCells, type Part, rounded } from './page.js';

const SETS = [
  ['chapters', 'kernels'],
  ['passages', 'kernels'],
  ['passages', 'texts'],
] as const;

export const twoThreads: Part = async (bench) => {
  const results = SETS.map(([corpus, form]) => ({
    name: `${corpus} from ${form}`,
    runs: [1, 2].map((threads) => bench.matchCorpus(corpus, form, threads)),
  }));
  return {
    rows: results.flatMap(({ name, runs }) =>
      runs.map((run, index) => ({ Set: name, Threads: index + 1, ...matchCells(run) })),
    ),
    targets: results.map(({ name, runs: [one, two] }) =>
      atLeast(`One thread's time over two's, ${name}`, rounded(one.seconds / two.seconds), 1.7),
    ),
  };
};
