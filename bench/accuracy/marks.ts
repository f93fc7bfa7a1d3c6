// Marks pairs against a truth that may be many to many.
import type { Pair } from 'convex-kernelized-sorting';
import { groups, sum } from 'd3-array';
import type { Sets } from '../lib/job.js';
import { percent, type Row } from '../lib/table.js';

export const SURE = 0.9;
const LIKELY = 0.5;
const BINS = 10;

/** The gap between confidence and the share right, in bins that are weighed by their pairs. */
export function calibrationError(pairs: Pair[], isRight: (pair: Pair) => boolean): string {
  if (pairs.length === 0) return '–';
  const bins = groups(pairs, ({ confidence }) => Math.min(BINS - 1, Math.floor(BINS * confidence)));
  const gaps = bins.map(([, own]) => Math.abs(sum(own, (pair) => Number(isRight(pair)) - pair.confidence)));
  return (sum(gaps) / pairs.length).toFixed(3);
}

export function markPairs(pairs: Pair[], truth: Sets['truth']): Row {
  const keys = new Set(truth.map(String));
  const isRight = ({ a, b }: Pair) => keys.has(`${a},${b}`);
  const countRight = (some: Pair[]) => some.filter(isRight).length;
  const [likely, sure] = [LIKELY, SURE].map((least) => pairs.filter(({ confidence }) => confidence >= least));
  return {
    'True pairs': truth.length,
    Right: countRight(pairs),
    F1: ((2 * countRight(likely)) / (likely.length + truth.length)).toFixed(3),
    'Right at 0.9': percent(countRight(sure) / sure.length),
    'Found at 0.9': percent(countRight(sure) / truth.length),
    'Calibration error': calibrationError(pairs, isRight),
  };
}
