// What is measured over a list of runs, and the goals set on it.
import { sum } from 'd3-array';
import type { Target } from '../lib/targets.js';
import type { MarkedPair, Run } from './solve.js';

const CONFIDENT = 0.9;
/** The `minConfidence` that the docs suggest for sets with orphans. That option only filters, so one run serves. */
const SUGGESTED_MINIMUM = 0.5;

const digits = (most: number) => (value: number) => value.toLocaleString('en', { maximumFractionDigits: most });

/** A share of nothing is shown as a dash. */
export const percent = (share: number): string => (Number.isNaN(share) ? '–' : `${digits(1)(100 * share)}%`);

/** The pairs that the method found by itself. */
export const foundPairs = (runs: Run[]): MarkedPair[] => runs.flatMap((run) => run.pairs.filter((pair) => !pair.given));

export const shareOf = <T>(items: T[], holds: (item: T) => boolean): number =>
  items.filter(holds).length / items.length;

export const isRight = (pair: MarkedPair): boolean => pair.right;

const isConfident = (pair: MarkedPair) => pair.confidence >= CONFIDENT;
const keptPairs = (runs: Run[]) =>
  runs.flatMap((run) => run.pairs).filter((pair) => pair.confidence >= SUGGESTED_MINIMUM);
const countRight = (runs: Run[]) => sum(runs, (run) => run.pairs.filter(isRight).length);
const countTrue = (runs: Run[]) => sum(runs, (run) => run.truePairs);

const measure = (label: string, of: (runs: Run[]) => number, show = percent) => ({ label, of, show });

export const MEASURES = {
  right: measure('right pairs', (runs) => countRight(runs) / runs.length, digits(1)),
  truePairs: measure('true pairs', (runs) => countTrue(runs) / runs.length, digits(1)),
  share: measure('true pairs found', (runs) => countRight(runs) / countTrue(runs)),
  kept: measure('true pairs kept at 0.5', (runs) => keptPairs(runs).filter(isRight).length / countTrue(runs)),
  orphansUnmatched: measure(
    'orphans unmatched at 0.5',
    (runs) => 1 - sum(keptPairs(runs), (pair) => pair.orphans) / sum(runs, (run) => run.orphans),
  ),
  foscttm: measure(
    'FOSCTTM',
    (runs) => runs.reduce((total, run) => total + Number(run.foscttm), 0) / runs.length,
    digits(3),
  ),
  reliable: measure('reliable', (runs) => shareOf(runs, (run) => run.reliable)),
  warned: measure('warned', (runs) => shareOf(runs, (run) => run.warned)),
  hintsUsed: measure('hints used', (runs) => shareOf(runs, (run) => run.hintsUsed)),
  confident: measure('pairs at 0.9 or more', (runs) => shareOf(foundPairs(runs), isConfident)),
  precision: measure('right among pairs at 0.9 or more', (runs) =>
    shareOf(foundPairs(runs).filter(isConfident), isRight),
  ),
  recall: measure('right pairs at 0.9 or more', (runs) => shareOf(foundPairs(runs).filter(isRight), isConfident)),
  seconds: measure('seconds a run', (runs) => sum(runs, (run) => run.seconds) / runs.length, digits(2)),
};

export type MeasureName = keyof typeof MEASURES;

export const shown = (name: MeasureName, runs: Run[]): string => MEASURES[name].show(MEASURES[name].of(runs));

export type Goal = (runs: Run[]) => Target;

function comparison(sign: string, holds: (found: number, bound: number) => boolean) {
  return (name: MeasureName, bound: number): Goal =>
    (runs) => {
      const { label, of, show } = MEASURES[name];
      const found = of(runs);
      return { measure: label, found: show(found), wanted: `${sign} ${show(bound)}`, met: holds(found, bound) };
    };
}

export const atLeast = comparison('≥', (found, bound) => found >= bound);
export const atMost = comparison('≤', (found, bound) => found <= bound);
export const under = comparison('<', (found, bound) => found < bound);
