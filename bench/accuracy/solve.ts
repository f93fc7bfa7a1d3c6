// Solves one puzzle through the public interface, and marks the answer.
import { match } from 'convex-kernelized-sorting';
import { foscttm } from '../lib/foscttm.js';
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

export async function solve(row: Row, variant: Variant, { a, b, origins, known }: Puzzle, seed: number): Promise<Run> {
  const [first, second] = [a, b].map((side) => (variant === 'kernel' ? side.asKernel() : side.set));
  const start = performance.now();
  const { pairs, soft, reliable, report } = await match(first, second, { hints: variant === 'hints', known, seed });
  const seconds = (performance.now() - start) / 1000;

  const partnered = new Set(origins.filter((origin) => origin >= 0));
  const given = new Set(known?.map(([item]) => item));
  return {
    pairs: pairs.map((pair) => ({
      confidence: pair.confidence,
      right: origins[pair.b] === pair.a,
      given: given.has(pair.a),
      orphans: Number(!partnered.has(pair.a)) + Number(origins[pair.b] < 0),
    })),
    truePairs: partnered.size,
    orphans: soft.rows + soft.cols - 2 * partnered.size,
    reliable,
    warned: report.warnings.some(({ code }) => code === 'unreliable'),
    hintsUsed: report.hintsUsed,
    foscttm: row.continuous && 'vectors' in second ? foscttm(soft, second.vectors as number[][], origins) : undefined,
    seconds,
  };
}
