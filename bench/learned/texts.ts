// What the tables share.
import { glossary, type MatchOptions, match } from 'convex-kernelized-sorting';
import type { Aligned } from '../lib/data.js';
import { shuffleSide } from '../lib/shuffle.js';
import type { Row } from '../lib/table.js';
import type { Target } from '../lib/targets.js';

export interface Measured {
  cells: Row;
  target?: Target;
}

/** Matches the texts with one side shuffled. */
export async function matchTexts(texts: Aligned<string>, seed: number, options?: MatchOptions) {
  const { a, b, origins } = shuffleSide(texts, seed);
  const sets = [{ documents: a }, { documents: b }] as const;
  const result = await match(...sets, { soft: false, ...options });
  const right = result.pairs.filter((pair) => origins[pair.b] === pair.a).length;
  return { right, learn: () => glossary(...sets, result) };
}
