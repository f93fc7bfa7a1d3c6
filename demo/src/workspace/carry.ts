// Decisions and results go by index. This finds their items again after a set was edited or read anew.
import type { MatchResult, SparseMatrix } from 'convex-kernelized-sorting';
import type { Collection, Side } from '../problem.ts';
import type { Decisions, Link } from '../review/decisions.ts';
import { remaining } from './subset.ts';

/** For each item as it was, its index now, if it is still there. */
export type Moves = (number | undefined)[];

export type BothMoves = Record<Side, Moves>;

type Items = Pick<Collection, 'names' | 'prints'>;

/** `readSet` puts a folder or a file before a name, or a number after it, only when there is another to tell it from. */
const ownPart = (name = '') => name.replace(/^.*(\/|: )/s, '').replace(/ \(\d+\)$/, '');

/** What else is known to hold across a change: the items' names, their order, or neither. */
export type Constant = 'names' | 'order' | 'nothing';

export function findMoves(before: Items, after: Items, constant: Constant): Moves {
  const sameCount = before.names.length === after.names.length;
  if (before === after || (constant === 'order' && sameCount)) return before.names.map((_, item) => item);
  const moves: Moves = before.names.map(() => undefined);
  const claimed = new Uint8Array(after.names.length);

  function link(keyOf: (items: Items, item: number) => string | undefined, mayDiffer: boolean) {
    const free = new Map<string | undefined, number>();
    for (let item = claimed.length - 1; item >= 0; item--) if (!claimed[item]) free.set(keyOf(after, item), item);
    for (let item = 0; item < moves.length && free.size > 0; item++) {
      const found = moves[item] === undefined ? free.get(keyOf(before, item)) : undefined;
      if (found === undefined || claimed[found] || !(mayDiffer || before.prints[item] === after.prints[found]))
        continue;
      moves[item] = found;
      claimed[found] = 1;
    }
  }

  // Strictest first.
  link(({ names }, item) => names[item], false);
  link(({ names, prints }, item) => `${prints[item]} ${ownPart(names[item])}`, false);
  if (constant !== 'nothing') link(({ names }, item) => names[item], true);
  return moves;
}

export function carryDecisions({ known, forbidden }: Decisions, moves: BothMoves): Decisions {
  const carry = <Kind extends Link>(links: Kind[]) =>
    links
      .map(([a, b]) => [a === null ? null : moves.a[a], b === null ? null : moves.b[b]])
      .filter((link) => !link.includes(undefined)) as Kind[];
  return { known: carry(known), forbidden: carry(forbidden) };
}

export const NO_SOFT_MATCH = { rows: 0, cols: 0, data: new Float32Array() };

/** The pairs and weights among the items that remain. New items are unmatched. */
export function carryResult(result: MatchResult, moves: BothMoves, rows: number, cols: number): MatchResult {
  const pairs = result.pairs
    .map(({ a, b, confidence }) => ({ a: moves.a[a] ?? -1, b: moves.b[b] ?? -1, confidence }))
    .filter(({ a, b }) => a >= 0 && b >= 0);
  const unmatched = (side: Side, count: number) =>
    remaining(
      count,
      pairs.map((pair) => pair[side]),
    );
  return {
    ...result,
    pairs,
    unmatchedA: unmatched('a', rows),
    unmatchedB: unmatched('b', cols),
    soft: NO_SOFT_MATCH,
    plan: carryPlan(result.plan, moves, rows, cols),
  };
}

function carryPlan(plan: SparseMatrix, moves: BothMoves, rows: number, cols: number): SparseMatrix {
  const origins = new Int32Array(rows).fill(-1);
  for (const [origin, row] of moves.a.entries()) if (row !== undefined) origins[row] = origin;
  const offsets = new Int32Array(rows + 1);
  const columns = new Int32Array(plan.columns.length);
  const weights = new Float32Array(plan.weights.length);
  let kept = 0;
  for (const [row, origin] of origins.entries()) {
    for (let entry = plan.offsets[origin] ?? 0; entry < (plan.offsets[origin + 1] ?? 0); entry++) {
      const column = moves.b[plan.columns[entry] ?? -1];
      if (column === undefined) continue;
      columns[kept] = column;
      weights[kept++] = plan.weights[entry] ?? 0;
    }
    offsets[row + 1] = kept;
  }
  return { rows, cols, offsets, columns: columns.slice(0, kept), weights: weights.slice(0, kept) };
}
