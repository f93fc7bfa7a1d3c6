import { type Problem, SIDES } from '../problem.ts';
import { type Entry, isPair, isSure } from './entries.ts';

/** Counts the pairs as they stand after the user's decisions. */
export function tally(problem: Problem, entries: Entry[]) {
  const pairs = entries.filter(isPair);
  const sure = pairs.filter(isSure).length;
  const [a = 0, b = 0] = SIDES.map(
    (side) => problem[side].names.length - new Set(pairs.map((pair) => pair[side])).size,
  );
  // An item with several partners scores once.
  const right = new Set(pairs.filter((pair) => problem.answer?.isRight(pair.a, pair.b)).map((pair) => pair.a)).size;
  return { sure, doubtful: pairs.length - sure, unmatched: a + b, right };
}
