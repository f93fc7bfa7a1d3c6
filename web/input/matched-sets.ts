import type { Shape } from '../matrices/matrix.js';
import type { Matched } from '../protocol/learned.js';
import type { SetSnapshot } from '../sets/object-set.js';
import { viewSides } from './match-sides.js';
import { readMatched } from './result.js';

interface MatchedSets {
  sets: { a: SetSnapshot; b: SetSnapshot };
  sizes: Shape;
  matched: Matched;
}

/** Checks and copies two sets and their match. */
export function snapshotMatch(a: unknown, b: unknown, result: unknown): MatchedSets {
  const views = viewSides(a, b, 'auto');
  const sizes = { rows: views.a.header.count, cols: views.b.header.count };
  const matched = readMatched(result, sizes);
  return { sets: { a: views.a.copy(), b: views.b.copy() }, sizes, matched };
}
