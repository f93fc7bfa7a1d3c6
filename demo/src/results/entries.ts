import type { MatchResult } from 'convex-kernelized-sorting';
import type { ItemRef } from '../problem.ts';
import { type Decisions, linkKey } from '../review/decisions.ts';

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
}

/**
 * The result as the decisions amend it, with every item once: A's in order, then the rest of B's.
 * `assumed` are the decisions that the result was solved with.
 */
export function listEntries(result: MatchResult, decisions: Decisions, assumed: Decisions): Entry[] {
  const proposals = new Map(result.pairs.map((pair) => [pair.a, pair]));
  const ruledA = new Map(decisions.known.map(([a, b]) => [a, b]));
  const ruledB = new Map(decisions.known.map(([a, b]) => [b, a]));
  const forbidden = new Set(decisions.forbidden.map(linkKey));
  const given = new Set(assumed.known.map(linkKey));

  function entryOf(a: number): Entry {
    const proposal = proposals.get(a);
    const line = { a, sureness: proposal?.confidence };
    if (ruledA.has(a)) return { ...line, b: ruledA.get(a) ?? null, status: 'confirmed' };
    if (!proposal || ruledB.has(proposal.b)) return { ...line, b: null, status: 'open' };
    const key = linkKey([a, proposal.b]);
    if (forbidden.has(key)) return { ...line, b: proposal.b, status: 'rejected' };
    // A pair that was given to the solver has confidence 1, which means nothing once the decision is withdrawn.
    return { ...line, b: proposal.b, status: 'open', confidence: given.has(key) ? undefined : proposal.confidence };
  }

  const entries = Array.from({ length: result.plan.rows }, (_, a) => entryOf(a));
  const taken = new Set(entries.map(({ b }) => b));
  for (let b = 0; b < result.plan.cols; b++) {
    if (!taken.has(b)) entries.push({ a: null, b, status: ruledB.has(b) ? 'confirmed' : 'open' });
  }
  return entries;
}

export const hasBoth = (entry: Entry): entry is Entry & { a: number; b: number } =>
  entry.a !== null && entry.b !== null;

/** A pair that stands: proposed or confirmed, and not rejected. */
export const isPair = (entry: Entry): entry is Entry & { a: number; b: number } =>
  hasBoth(entry) && entry.status !== 'rejected';

export const firstItem = ({ a, b }: Entry): ItemRef =>
  a === null ? { side: 'b', index: b as number } : { side: 'a', index: a };

export const entryHolding = (entries: Entry[], { side, index }: ItemRef) =>
  entries.find((entry) => entry[side] === index);
