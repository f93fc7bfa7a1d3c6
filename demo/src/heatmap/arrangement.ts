import { group } from 'd3-array';
import { leadingSide } from '../pairing.ts';
import { type Outcome, opposite } from '../problem.ts';
import type { Entry } from '../results/entries.ts';

export type Order = 'match' | 'input';

/** Where one set's items lie along a side of the heatmap. */
export interface Axis {
  itemAt: Int32Array;
  positionOf: Int32Array;
}

export interface Arrangement {
  rows: Axis;
  cols: Axis;
}

/**
 * In match order the pairs lie on the diagonal, surest first, and the unmatched items follow.
 * Pairs that share an item stay together, at the place of their surest.
 */
export function arrange({ result, pairing }: Outcome, order: Order): Arrangement {
  const { pairs, unmatchedA, unmatchedB } = result;
  const surestFirst = pairs.toSorted((first, second) => second.confidence - first.confidence);
  const shared = opposite(leadingSide(pairing));
  const together =
    pairing === 'one-to-one' ? surestFirst : [...group(surestFirst, (pair) => pair[shared]).values()].flat();
  const axis = (side: 'a' | 'b', unmatched: number[]): Axis => {
    const itemAt = Int32Array.from([...new Set(together.map((pair) => pair[side])), ...unmatched]);
    if (order === 'input') itemAt.sort();
    const positionOf = new Int32Array(itemAt.length);
    for (const [position, item] of itemAt.entries()) positionOf[item] = position;
    return { itemAt, positionOf };
  };
  return { rows: axis('a', unmatchedA), cols: axis('b', unmatchedB) };
}

/** An unmatched item has only a row, or only a column. */
export function locate({ rows, cols }: Arrangement, { a, b }: Entry): { row?: number; col?: number } {
  return { row: a === null ? undefined : rows.positionOf[a], col: b === null ? undefined : cols.positionOf[b] };
}
