// How a table of pairs obeys and records a person's decisions.
import { rule } from '../../common/rules.js';
import { isRecord } from '../../common/values.js';
import type { PairNames, ParsedPairs } from '../common/types.js';
import type { OutputColumn } from '../writing/columns.js';
import { DECISION, KNOWN, REJECTED } from './cells.js';
import { namePair } from './list.js';
import type { ListedPair, NamedPair } from './types.js';

export type Decisions = Partial<Pick<ParsedPairs, 'known' | 'forbidden'>>;

const isPairList = (list: unknown = []) => Array.isArray(list) && list.every((pair) => pair?.length === 2);

export const decisionsRule = rule<Decisions>(
  '{ known, forbidden }, as match() takes them',
  (value) => isRecord(value) && isPairList(value.known) && isPairList(value.forbidden),
);

/** The pairs as the decisions leave them: with every known pair, and with none that a decision rules out. */
export function applyDecisions(pairs: ListedPair[], { known = [], forbidden = [] }: Decisions = {}): ListedPair[] {
  if (known.length + forbidden.length === 0) return pairs;
  const [proposed, kept, refused] = [pairs.map(({ a, b }) => [a, b]), known, forbidden].map(
    (list) => new Set(list.map(String)),
  );
  const isShared = (side: 'a' | 'b') => new Set(pairs.map((pair) => pair[side])).size < pairs.length;
  const shared = { a: isShared('a'), b: isShared('b') };
  const added = known.filter((pair) => !proposed.has(String(pair)));
  const takenA = new Set(added.filter(([, b]) => b === null || !shared.a).map(([a]) => a));
  const takenB = new Set(added.filter(([a]) => a === null || !shared.b).map(([, b]) => b));
  return [
    ...pairs.filter(
      ({ a, b }) => kept.has(`${a},${b}`) || !(refused.has(`${a},${b}`) || takenA.has(a) || takenB.has(b)),
    ),
    ...added.flatMap(([a, b]) => (a === null || b === null ? [] : [{ a, b, confidence: 1 }])),
  ];
}

/** By name, they hold when files are added or come in another order. */
export function nameDecisions({ known = [], forbidden = [] }: Decisions, names: PairNames) {
  const named = ([a, b]: ParsedPairs['known'][number]) => namePair({ a, b }, names);
  return { known: known.map(named), forbidden: forbidden.map(named) };
}

export const keyOf = ({ a, b }: NamedPair): string => JSON.stringify([a, b]);

/** In CSV they have columns of their own, so that `a` and `b` hold no rejected pair. */
export function decisionColumns(decisions: Decisions, names: PairNames): OutputColumn<NamedPair>[] {
  const { known, forbidden } = nameDecisions(decisions, names);
  const confirmed = new Set(known.map(keyOf));
  const rejected = new Map<string | null, (string | null)[]>();
  for (const { a, b } of forbidden) rejected.set(a, [...(rejected.get(a) ?? []), b]);
  const width = [...rejected.values()].reduce((most, { length }) => Math.max(most, length), 1);
  return [
    { heading: DECISION, cell: (row) => (confirmed.has(keyOf(row)) ? KNOWN.column : null) },
    ...Array.from({ length: width }, (_, column) => ({
      heading: column === 0 ? REJECTED : `${REJECTED} ${column + 1}`,
      cell: ({ a }: NamedPair) => rejected.get(a)?.[column] ?? null,
    })),
  ];
}
