// Solves one puzzle through the public interface, and marks the answer.
import type { MatchOptions, ObjectSet } from 'convex-kernelized-sorting';
import { truthTest } from '../jobs/marks.js';
import { foscttm } from '../lib/foscttm.js';
import type { Match } from '../lib/package.js';
import type { Puzzle } from './puzzle.js';
import type { Row, Variant } from './row.js';

export interface MarkedPair {
  confidence: number;
  right: boolean;
  /** Whether it was passed as `known`. */
  given: boolean;
  /** How many of its two items have no true partner. */
  orphans: number;
}

export interface Run {
  pairs: MarkedPair[];
  truePairs: number;
  /** On both sides. */
  orphans: number;
  reliable: boolean;
  warned: boolean;
  hintsUsed: boolean;
  foscttm?: number;
  seconds: number;
}

/** Plain data: all that a run depends on. */
interface Task extends Pick<Puzzle, 'origins' | 'truth'> {
  sets: ObjectSet[];
  options: MatchOptions;
  continuous?: boolean;
}

export type Solver = (task: Task) => Promise<Run>;

export function taskOf({ continuous }: Row, variant: Variant, puzzle: Puzzle, seed: number): Task {
  const { a, b, origins, truth, known, pairing } = puzzle;
  const sets = [a, b].map((side) => (variant === 'kernel' ? side.asKernel() : side.set));
  return { sets, options: { hints: variant === 'hints', known, pairing, seed }, origins, truth, continuous };
}

export function solverOf(match: Match): Solver {
  return (task) => solve(match, task);
}

async function solve(match: Match, { sets: [first, second], options, origins, truth, continuous }: Task): Promise<Run> {
  const start = performance.now();
  const { pairs, unmatchedA, soft, reliable, report } = await match(first, second, options);
  const seconds = (performance.now() - start) / 1000;

  const partnered = new Set(origins.filter((origin) => origin >= 0));
  const isTrue = truth && truthTest(truth);
  const given = new Set(options.known?.map(([item]) => item));
  return {
    pairs: pairs.map((pair) => ({
      confidence: pair.confidence,
      right: isTrue ? isTrue(pair) : origins[pair.b] === pair.a,
      given: given.has(pair.a),
      orphans: Number(!partnered.has(pair.a)) + Number(origins[pair.b] < 0),
    })),
    truePairs: truth?.length ?? partnered.size,
    orphans: pairs.length + unmatchedA.length + origins.length - 2 * partnered.size,
    reliable,
    warned: report.warnings.some(({ code }) => code === 'unreliable'),
    hintsUsed: report.hintsUsed,
    foscttm: continuous && 'vectors' in second ? foscttm(soft, second.vectors as number[][], origins) : undefined,
    seconds,
  };
}
