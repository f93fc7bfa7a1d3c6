// A person's decisions in a CSV table of pairs. They have columns of their own, so `a` and `b` hold no rejected pair.
import { CksError } from '../../common/error.js';
import { rule } from '../../common/rules.js';
import { isRecord } from '../../common/values.js';
import { quote } from '../common/problems.js';
import type { PairNames, ParsedPairs } from '../common/types.js';
import type { OutputColumn } from '../writing/columns.js';
import { namePair } from './list.js';
import type { ListedPair, NamedPair, NamedRow } from './types.js';

export type Decisions = Partial<Pick<ParsedPairs, 'known' | 'forbidden'>>;

// The format is stored, so none of these may change.
const DECISION = 'decision';
const REJECTED = 'rejected';
const CONFIRMED = 'confirmed';
const REJECTED_HEADING = /^rejected( \d+)?$/;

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

/** `decision` marks a known row. `rejected`, `rejected 2` and so on name the partners forbidden to the row's `a`. */
export function decisionColumns(decisions: Decisions, names: PairNames): OutputColumn<NamedPair>[] {
  const { known, forbidden } = nameDecisions(decisions, names);
  const confirmed = new Set(known.map(keyOf));
  const rejected = new Map<string | null, (string | null)[]>();
  for (const { a, b } of forbidden) rejected.set(a, [...(rejected.get(a) ?? []), b]);
  const width = [...rejected.values()].reduce((most, { length }) => Math.max(most, length), 1);
  return [
    { heading: DECISION, cell: (row) => (confirmed.has(keyOf(row)) ? CONFIRMED : null) },
    ...Array.from({ length: width }, (_, column) => ({
      heading: column === 0 ? REJECTED : `${REJECTED} ${column + 1}`,
      cell: ({ a }: NamedPair) => rejected.get(a)?.[column] ?? null,
    })),
  ];
}

/** The decisions among `rows`, if the header has the columns for them. An empty cell is null. */
export function readDecisionColumns(
  header: string[],
  rows: NamedRow[],
  cellAt: (position: number, column: number) => string | null,
): NamedRow[] | undefined {
  const headings = header.map((heading) => heading.trim().toLowerCase());
  if (!headings.includes(DECISION) || !headings.includes(REJECTED)) return undefined;
  const known: NamedRow[] = [];
  const forbidden = new Map<string, NamedRow>();
  for (const [position, { row, a, b }] of rows.entries()) {
    const cells = headings.map((_, column) => cellAt(position, column));
    const forbid = (partner: string | null) =>
      forbidden.set(JSON.stringify([a, partner]), { row, a, b: partner, forbidden: true, decided: true });
    const decision = cells[headings.indexOf(DECISION)]?.trim().toLowerCase();
    if (decision === CONFIRMED) known.push({ row, a, b, decided: true });
    else if (decision === REJECTED) forbid(b);
    else if (decision) {
      const remedy = `Write "${CONFIRMED}", "${REJECTED}" or nothing.`;
      throw new CksError('invalid-input', `Row ${row} has the decision ${quote(decision)}. ${remedy}`);
    }
    for (const [column, cell] of cells.entries()) if (cell && REJECTED_HEADING.test(headings[column])) forbid(cell);
  }
  return [...known, ...forbidden.values()];
}
