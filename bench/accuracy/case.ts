// Runs the cases of a row, and describes each in a line.
import { range } from 'd3-array';
import { generator } from '../lib/random.js';
import type { Target } from '../lib/targets.js';
import { MEASURES, shown } from './measures.js';
import type { Puzzle } from './puzzle.js';
import { caseName, type Row, type Variant } from './row.js';
import { type Run, type Solver, taskOf } from './solve.js';

/** A greater fall in `qualityOf` counts as a loss. */
export const MOST_LOSS = 0.01;

export interface Case {
  name: string;
  row: Row;
  variant: Variant;
  runs: Run[];
  targets: Target[];
}

/** The puzzles of each seed. */
export async function drawsOf(row: Row, count: number): Promise<Puzzle[][]> {
  const draws = [];
  for (const seed of range(count)) draws.push(await row.draw(generator(seed)));
  return draws;
}

export async function runCase(row: Row, variant: Variant, draws: Puzzle[][], solve: Solver): Promise<Case> {
  const runs: Run[] = [];
  for (const [seed, puzzles] of draws.entries()) {
    for (const puzzle of puzzles) runs.push(await solve(taskOf(row, variant, puzzle, seed)));
  }
  const targets = (row.goals?.[variant] ?? []).map((goal) => goal(runs));
  return { name: caseName(row, variant), row, variant, runs, targets };
}

/** Higher is better: the share of the true pairs found, or else minus FOSCTTM, or minus the share wrongly trusted. */
export function qualityOf({ row, runs }: Case): number {
  if (row.continuous) return -MEASURES.foscttm.of(runs);
  return row.group === 'unrelated' ? -MEASURES.reliable.of(runs) : MEASURES.share.of(runs);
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
