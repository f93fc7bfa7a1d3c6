// Marks pairs against a truth that may be many to many.
import type { Pair } from 'convex-kernelized-sorting';
import { groups, sum } from 'd3-array';
import type { Sets } from '../lib/job.js';
import { percent, type Row } from '../lib/table.js';

export const SURE = 0.9;
const LIKELY = 0.5;
const BINS = 10;

export function markPairs(pairs: Pair[], truth: Sets['truth']): Row {
  const keys = new Set(truth.map(String));
  const countRight = (some: Pair[]) => some.filter(({ a, b }) => keys.has(`${a},${b}`)).length;
  const [likely, sure] = [LIKELY, SURE].map((least) => pairs.filter(({ confidence }) => confidence >= least));
  const bins = groups(pairs, ({ confidence }) => Math.min(BINS - 1, Math.floor(BINS * confidence)));
  const error = sum(bins, ([, own]) => Math.abs(countRight(own) - sum(own, ({ confidence }) => confidence)));
  return {
    'True pairs': truth.length,
    Right: countRight(pairs),
    F1: ((2 * countRight(likely)) / (likely.length + truth.length)).toFixed(3),
    Sure: sure.length,
    'Sure and right': percent(countRight(sure) / sure.length),
    'Calibration error': (error / pairs.length).toFixed(3),
  };
}
