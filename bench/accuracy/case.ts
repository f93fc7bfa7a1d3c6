// Runs the cases of a row, and describes each in a line.
import { range } from 'd3-array';
import { randomLcg } from 'd3-random';
import { memoise } from '../lib/memoise.js';
import type { Target } from '../lib/targets.js';
import { shown } from './measures.js';
import { caseName, DRAWS, type Row, type Variant } from './row.js';
import { type Run, solve } from './solve.js';

export interface Case {
  name: string;
  row: Row;
  variant: Variant;
  runs: Run[];
  targets: Target[];
}

/** Neighbouring integer seeds would start the generator at almost the same value. */
const generator = (seed: number) => randomLcg(((seed + 1) * Math.SQRT2) % 1);

export async function* runCases(row: Row, variants: Variant[], mostDraws: number): AsyncGenerator<Case> {
  const puzzlesOf = memoise((seed: number) => row.draw(generator(seed)));
  for (const variant of variants) {
    const runs: Run[] = [];
    for (const seed of range(Math.min(row.draws ?? DRAWS.whole, mostDraws))) {
      for (const puzzle of await puzzlesOf(seed)) runs.push(await solve(row, variant, puzzle, seed));
    }
    const targets = (row.goals?.[variant] ?? []).map((goal) => goal(runs));
    yield { name: caseName(row, variant), row, variant, runs, targets };
  }
}

export function scoreOf({ row, runs }: Case): string {
  if (row.continuous) return `FOSCTTM ${shown('foscttm', runs)}`;
  if (row.group === 'unrelated') return 'no true pairs';
  return `${shown('right', runs)} of ${shown('truePairs', runs)} (${shown('share', runs)})`;
}

export function progressLine(finished: Case): string {
  const { name, runs, targets } = finished;
  const verdicts = targets.map(
    ({ measure, found, wanted, met }) => `${measure} ${found} ${wanted} ${met ? 'met' : 'MISSED'}`,
  );
  return [
    name,
    scoreOf(finished),
    verdicts.join(', ') || 'no target',
    `reliable ${shown('reliable', runs)}`,
    `at 0.9 or more ${shown('confident', runs)}, of which right ${shown('precision', runs)}`,
    `hints used ${shown('hintsUsed', runs)}`,
    `${runs.length} × ${shown('seconds', runs)} s`,
  ].join(' | ');
}
