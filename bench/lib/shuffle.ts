import { permute, range, shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import type { Aligned } from './data.js';

export interface Puzzle<T> {
  a: T[];
  b: T[];
  /** For each item of `b`, the index in `a` of its true partner. */
  origins: number[];
}

/** Solvers tend to answer a blank score with the identity, which would look perfect on aligned sets. */
export function shuffleSide<T>({ a, b }: Aligned<T>, seed: number): Puzzle<T> {
  const origins = shuffler(randomLcg(seed))(range(b.length));
  return { a, b: permute(b, origins), origins };
}
