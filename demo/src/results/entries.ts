import type { Pair } from 'convex-kernelized-sorting';
import { isShared, leadingSide, type Pairing } from '../pairing.ts';
import { type ItemRef, type Outcome, opposite } from '../problem.ts';
import type { Decisions } from '../review/decisions.ts';

/** 'open' is the solver's word alone. 'confirmed' covers a pair, and an item ruled to have no partner. */
export type Status = 'open' | 'confirmed' | 'rejected';

/** One line of the result: a pair, or an item without a partner. */
export interface Entry {
  a: number | null;
  b: number | null;
  status: Status;
  /** The solver's estimate for this very pair, if it made one. */
  confidence?: number;
  /** What the line sorts by. A decision leaves it alone, so that the list holds still during a review. */
  sureness?: number;
  /** A rejected pair that the result no longer holds. Its items have lines of their own as well. */
  bygone?: true;
  /** Two items that are only being looked at together. They are in no list. */
  isCandidate?: true;
}

/**
 * The result as the decisions amend it: a line for each item of the leading side in order, then the rest of the other's,
 * then the rejected pairs that are in none of those. `assumed` are the decisions that the result was solved with.
 */
export function listEntries({ result, pairing }: Outcome, decisions: Decisions, assumed: Decisions): Entry[] {
  const lead = leadingSide(pairing);
  const other = opposite(lead);
  const sizes = { a: result.plan.rows, b: result.plan.cols };
  const lineOf = (
    own: number | null,
    partner: number | null,
    status: Status,
    sureness?: number,
    confidence?: number,
  ) =>
    lead === 'a'
      ? { a: own, b: partner, status, sureness, confidence }
      : { a: partner, b: own, status, sureness, confidence };
  const proposals = new Array<Pair | undefined>(sizes[lead]);
  for (const pair of result.pairs) proposals[pair[lead]] = pair;
  const known = decisions.known.map(([a, b]) => ({ a, b }));
  const ruled = new Map(known.map((link) => [link[lead], link[other]]));
  // An item that may be shared stays open to more partners, unless it was ruled to have none.
  const closed = new Set(
    known.filter((link) => !isShared(other, pairing) || link[lead] === null).map((link) => link[other]),
  );
  // Numbers, because making a string for each of many thousand pairs would be felt at every decision.
  const cellOf = (a: number, b: number) => a * sizes.b + b;
  const forbidden = new Set(decisions.forbidden.map(([a, b]) => cellOf(a, b)));
  const given = new Set(assumed.known.flatMap(([a, b]) => (a === null || b === null ? [] : cellOf(a, b))));

  function entryOf(item: number): Entry {
    const proposal = proposals[item];
    const sureness = proposal?.confidence;
    if (ruled.has(item)) return lineOf(item, ruled.get(item) ?? null, 'confirmed', sureness);
    if (!proposal || closed.has(proposal[other])) return lineOf(item, null, 'open', sureness);
    const cell = cellOf(proposal.a, proposal.b);
    if (forbidden.has(cell)) return lineOf(item, proposal[other], 'rejected', sureness);
    // A pair that was given to the solver has confidence 1, which means nothing once the decision is withdrawn.
    return lineOf(item, proposal[other], 'open', sureness, given.has(cell) ? undefined : sureness);
  }

  const entries = Array.from({ length: sizes[lead] }, (_, item) => entryOf(item));
  const taken = new Uint8Array(sizes[other]);
  for (const entry of entries) if (entry[other] !== null) taken[entry[other]] = 1;
  for (let item = 0; item < sizes[other]; item++) {
    if (!taken[item]) entries.push(lineOf(null, item, closed.has(item) ? 'confirmed' : 'open'));
  }
  for (const [a, b] of decisions.forbidden) {
    const line = entries[lead === 'a' ? a : b];
    if (line?.a !== a || line.b !== b) entries.push({ a, b, status: 'rejected', bygone: true });
  }
  return entries;
}

export const hasBoth = (entry: Entry): entry is Entry & { a: number; b: number } =>
  entry.a !== null && entry.b !== null;

/** A pair that stands: proposed or confirmed, and not rejected. */
export const isPair = (entry: Entry): entry is Entry & { a: number; b: number } =>
  hasBoth(entry) && entry.status !== 'rejected';

export function firstItem(entry: Entry, pairing: Pairing): ItemRef {
  const lead = leadingSide(pairing);
  const side = entry[lead] === null ? opposite(lead) : lead;
  return { side, index: entry[side] as number, ...(entry.bygone && { partner: entry[opposite(side)] }) };
}

export function entryHolding(entries: Entry[], { side, index, partner }: ItemRef): Entry | undefined {
  const holders = entries.filter((entry) => entry[side] === index);
  return holders.find((entry) => entry[opposite(side)] === partner) ?? holders[0];
}

/** From this confidence up, a pair, a group or a link needs no look. */
export const SURE = 0.9;

export const isSure = (entry: Entry) =>
  isPair(entry) && (entry.status === 'confirmed' || (entry.confidence ?? 0) >= SURE);
