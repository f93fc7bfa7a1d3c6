// Takes decisions and results along when their items move.
import type { MatchResult, SparseMatrix } from 'convex-kernelized-sorting';
import type { Side } from '../problem.ts';
import type { Decisions, Link } from '../review/decisions.ts';
import type { Moves } from './moves.ts';
import { remaining } from './subset.ts';

export type BothMoves = Record<Side, Moves>;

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
