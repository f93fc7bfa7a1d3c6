// The rows that every table of pairs has.
import { refusal } from '../../common/mention.js';
import type { PairNames } from '../common/types.js';
import type { ListedPair, NamedPair } from './types.js';

/** By index. `null` stands for no partner. */
type Items = { a: number | null; b: number | null; confidence?: number };

export type ListedRow = NamedPair & { confidence: number | null; items: Items };

export function namePair({ a, b }: Items, names: PairNames): NamedPair {
  const named = { a: a === null ? null : names.a[a], b: b === null ? null : names.b[b] };
  if (named.a !== undefined && named.b !== undefined) return named;
  throw refusal('invalid-input', 'names', `does not cover the pair (${a}, ${b}). Give a name for every item.`);
}

/** The items of a in their order, with a row for each partner, then those of b that have no partner. */
export function listRows(pairs: ListedPair[], names: PairNames): ListedRow[] {
  const [pairedA, pairedB] = [new Set(pairs.map(({ a }) => a)), new Set(pairs.map(({ b }) => b))];
  const loneA = [...names.a.keys()].filter((a) => !pairedA.has(a)).map((a) => ({ a, b: null }));
  const loneB = [...names.b.keys()].filter((b) => !pairedB.has(b)).map((b) => ({ a: null, b }));
  return [...[...pairs, ...loneA].sort((first, second) => first.a - second.a), ...loneB].map((items: Items) => {
    const { a, b } = namePair(items, names);
    return { a, b, confidence: items.confidence ?? null, items };
  });
}
