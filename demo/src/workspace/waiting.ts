// A decision outlives its items. It waits while one of them is gone, and holds again once that is back.
import type { Side } from '../problem.ts';
import type { Decisions } from '../review/decisions.ts';
import type { BothMoves } from './carry.ts';
import { findMoves, type Items } from './moves.ts';

/** What an item that is gone will be known by. */
interface Trace {
  name: string;
  print: number;
  text?: string;
}

type End = number | null | Trace;

export type Waiting = Record<keyof Decisions, [End, End][]>;

export const NONE_WAITING: Waiting = { known: [], forbidden: [] };

/** A set that is absent, or could not be read, has no items. */
export type Sides = Record<Side, Items | undefined>;

const isTrace = (end: End): end is Trace => typeof end === 'object' && end !== null;

const keyOf = ({ name, print }: Trace) => `${print} ${name}`;

/** What goes on waiting after an edit, or begins to, and the decisions whose items are all back. */
export function carryWaiting(
  { decisions, waiting }: { decisions: Decisions; waiting: Waiting },
  before: Sides,
  after: Sides,
  moves: BothMoves,
): { waiting: Waiting; resumed: Decisions } {
  function follower(side: Side, at: 0 | 1) {
    const ends = [...waiting.known, ...waiting.forbidden].map((link) => link[at]);
    const traces = [...new Map(ends.filter(isTrace).map((trace) => [keyOf(trace), trace])).values()];
    const [was, is] = [before[side], after[side]];
    // Only an item that has just arrived can be one that was gone.
    const found = is ? findMoves(itemsOf(traces), is, 'nothing', moves[side]) : [];
    const returned = new Map(traces.map((trace, place) => [keyOf(trace), found[place]]));
    return (end: End): End => {
      if (end === null) return end;
      if (isTrace(end)) return returned.get(keyOf(end)) ?? end;
      return moves[side][end] ?? { name: was?.names[end] ?? '', print: was?.prints[end] ?? 0, text: was?.textOf(end) };
    };
  }
  const [followA, followB] = [follower('a', 0), follower('b', 1)];
  const follow = (links: [End, End][]) => links.map(([a, b]): [End, End] => [followA(a), followB(b)]);
  const [known, forbidden] = (['known', 'forbidden'] as const).map((kind) => {
    const earlier = follow(waiting[kind]);
    return {
      waits: [...earlier, ...follow(decisions[kind])].filter((link) => link.some(isTrace)),
      holds: earlier.filter((link) => !link.some(isTrace)),
    };
  });
  return {
    waiting: { known: known?.waits, forbidden: forbidden?.waits } as Waiting,
    resumed: { known: known?.holds, forbidden: forbidden?.holds } as Decisions,
  };
}

const itemsOf = (traces: Trace[]): Items => ({
  names: traces.map(({ name }) => name),
  prints: traces.map(({ print }) => print),
  textOf: (item) => traces[item]?.text,
});
