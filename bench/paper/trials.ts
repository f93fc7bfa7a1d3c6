// Repeated runs of a method, and their summary.
import { type MatchOptions, match, type ObjectSet } from 'convex-kernelized-sorting';
import { mean, range } from 'd3-array';
import type { Aligned } from '../lib/data.js';
import { countCorrect } from '../lib/score.js';
import { shuffleSide } from '../lib/shuffle.js';

export type Method = NonNullable<MatchOptions['method']>;

export interface Settings {
  runs: number;
  methods: RegExp;
}

/** All but 'length', which takes only documents. */
export const GENERAL_METHODS: Method[] = ['auto', 'cks', 'ks', 'ks-p', 'lsom', 'cca', 'manifold'];

const CLIMB_FROM_A_START: string[] = ['ks', 'ks-p', 'lsom', 'cca'] satisfies Method[];

/** On the same items, only a method that climbs from a start is worth repeating. */
export const runsOnSameItems = (method: Method, runs: number) => (CLIMB_FROM_A_START.includes(method) ? runs : 1);

export interface Summary {
  runs: number;
  mean: number;
  best: number;
}

export async function repeat(label: string, runs: number, score: (run: number) => Promise<number>): Promise<Summary> {
  const start = performance.now();
  const scores: number[] = [];
  for (const run of range(runs)) scores.push(await score(run));
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.error(`${label}: ${scores.map((value) => Number(value.toFixed(4))).join(' ')} (${seconds} s)`);
  return { runs, mean: mean(scores) as number, best: Math.max(...scores) };
}

/** The correct pairs of one run, by structure alone. The run's number seeds both the shuffle and the method. */
export async function correctPairs<T>(
  sides: Aligned<T>,
  toSet: (items: T[]) => ObjectSet,
  method: Method,
  run: number,
): Promise<number> {
  const { a, b, origins } = shuffleSide(sides, run);
  return countCorrect(await match(toSet(a), toSet(b), { method, seed: run, hints: false }), origins);
}

export function meanAndBest({ runs, mean, best }: Summary, decimals = 0): string {
  return runs === 1 ? String(best) : `${mean.toFixed(decimals)} (${best})`;
}
