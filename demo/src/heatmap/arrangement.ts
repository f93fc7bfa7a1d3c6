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

/** In match order both sides follow the list of entries, which puts the pairs on the diagonal. */
export function arrange(entries: Entry[], order: Order): Arrangement {
  const axis = (side: 'a' | 'b'): Axis => {
    const itemAt = Int32Array.from(entries.flatMap((entry) => entry[side] ?? []));
    if (order === 'input') itemAt.sort();
    const positionOf = new Int32Array(itemAt.length);
    for (const [position, item] of itemAt.entries()) positionOf[item] = position;
    return { itemAt, positionOf };
  };
  return { rows: axis('a'), cols: axis('b') };
}

/** An unmatched item has only a row, or only a column. */
export function locate({ rows, cols }: Arrangement, { a, b }: Entry): { row?: number; col?: number } {
  return { row: a === null ? undefined : rows.positionOf[a], col: b === null ? undefined : cols.positionOf[b] };
}
