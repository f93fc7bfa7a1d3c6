// The rows that every table of pairs has.
import { refusal } from '../../common/mention.js';
import type { PairNames } from '../common/types.js';
import type { ListedPair } from './types.js';

/** By index. `null` stands for no partner. */
export type ListedRow = { a: number | null; b: number | null; confidence: number | null };

export const nameOf = (item: number | null, names: string[]): string | null => (item === null ? null : names[item]);

export function checkNamed(pairs: Pick<ListedRow, 'a' | 'b'>[], names: PairNames): void {
  const unnamed = pairs.find(({ a, b }) => nameOf(a, names.a) === undefined || nameOf(b, names.b) === undefined);
  if (!unnamed) return;
  const pair = `(${unnamed.a}, ${unnamed.b})`;
  throw refusal('invalid-input', 'names', `does not cover the pair ${pair}. Give a name for every item.`);
}

/** The items of a in their order, with a row for each partner, then those of b that have no partner. */
export function listRows(pairs: ListedPair[], names: PairNames): ListedRow[] {
  checkNamed(pairs, names);
  const pairsOf = names.a.map((): ListedPair[] => []);
  for (const pair of pairs) pairsOf[pair.a].push(pair);
  const paired = new Set(pairs.map(({ b }) => b));
  return [
    ...pairsOf.flatMap((own, a): ListedRow[] => {
      const rows = own.map(({ b, confidence }) => ({ a, b, confidence: confidence ?? null }));
      return rows.length > 0 ? rows : [{ a, b: null, confidence: null }];
    }),
    ...[...names.b.keys()].filter((b) => !paired.has(b)).map((b) => ({ a: null, b, confidence: null })),
  ];
}
