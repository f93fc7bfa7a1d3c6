import { isShared } from '../pairing.ts';
import { type ItemRef, type Outcome, SIDES } from '../problem.ts';
import { type Entry, hasBoth } from '../results/entries.ts';

/** Below this, a pair is likelier wrong than right. */
const DOUBTFUL = 0.5;

/**
 * The undecided items that probably have no partner: those of the doubtful pairs, and with them those that the solver
 * left over. There are none in an unreliable result, where every pair is doubtful, nor in a sample or a puzzle.
 */
export function likelyOrphans({ result, pairing, answer }: Outcome, entries: Entry[]): ItemRef[] {
  if (!result.reliable || answer) return [];
  const undecided = entries.filter(({ status, bygone }) => status !== 'confirmed' && !bygone);
  const doubtful = undecided.filter((entry) => hasBoth(entry) && (entry.sureness ?? 1) < DOUBTFUL);
  const leftOver = { a: new Set(result.unmatchedA), b: new Set(result.unmatchedB) };
  return SIDES.filter((side) => !isShared(side, pairing)).flatMap((side) =>
    [...doubtful, ...undecided.filter((entry) => leftOver[side].has(entry[side] ?? -1))].map((entry) => ({
      side,
      index: entry[side] as number,
    })),
  );
}
