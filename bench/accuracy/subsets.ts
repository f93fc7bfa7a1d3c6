// Random parts of collections.
import { shuffler } from 'd3-array';
import type { Random } from '../lib/random.js';
import type { Collection } from './puzzle.js';

export type Sides<T> = [a: Collection<T>, b: Collection<T>];

export const numbered = <T>(items: T[]): Collection<T> => new Map(items.entries());

export function sample<T>(collection: Collection<T>, count: number, random: Random): Collection<T> {
  return new Map(shuffler(random)([...collection]).slice(0, count));
}

/** The same `count` items of both sides. */
export function sampleBoth<T>([a, b]: Sides<T>, count: number, random: Random): Sides<T> {
  const chosen = sample(a, count, random);
  return [chosen, select(b, (id) => chosen.has(id))];
}

/** Each side loses `share` of its items, and no item is lost by both. A share of a half leaves nothing in common. */
export function dropDifferent<T>([a, b]: Sides<T>, share: number, random: Random): Sides<T> {
  const ids = shuffler(random)([...a.keys()]);
  const count = Math.round(share * ids.length);
  const [lostByA, lostByB] = [0, count].map((start) => new Set(ids.slice(start, start + count)));
  return [select(a, (id) => !lostByA.has(id)), select(b, (id) => !lostByB.has(id))];
}

function select<T>(collection: Collection<T>, isKept: (id: string | number) => boolean): Collection<T> {
  return new Map([...collection].filter(([id]) => isKept(id)));
}
