// A column's distinct cells with the number of rows that hold each, so that a share is one of rows.
import { foldDigits } from '../../common/look-alikes.js';
import { findPlaceholders } from './placeholders.js';
import type { Written, WrittenColumn } from './written.js';

export interface Tally {
  /** With digits in ASCII. A placeholder is ''. */
  cells: Written[];
  /** For each cell. 0 for a placeholder. */
  rows: Int32Array;
  filled: number;
}

const STRAY_SHARE = 0.1;
/** From this many filled cells on, one may be a stray. */
const FEWEST_WITH_A_STRAY = 3;

/** How many rows may fail to be of their column's type. */
export const mostStraysOf = ({ filled }: Tally): number =>
  Math.max(STRAY_SHARE * filled + 1e-9, Number(filled >= FEWEST_WITH_A_STRAY));

export function tally({ distinct, cells: numbers }: WrittenColumn): Tally {
  const rows = new Int32Array(distinct.length);
  for (const number of numbers) if (number >= 0) rows[number]++;
  const cells = distinct.map((cell) => (typeof cell === 'string' ? foldDigits(cell) : cell));
  for (const number of findPlaceholders(distinct)) {
    cells[number] = '';
    rows[number] = 0;
  }
  return { cells, rows, filled: rows.reduce((sum, count) => sum + count, 0) };
}

/** How many filled rows fail `test`. The count stops as soon as it is over `most`. */
export function countMisses({ cells, rows }: Tally, test: (cell: Written, number: number) => boolean, most: number) {
  let misses = 0;
  for (let number = 0; number < cells.length && misses <= most; number++) {
    if (rows[number] > 0 && !test(cells[number], number)) misses += rows[number];
  }
  return misses;
}

export function holdsFor(column: Tally, share: number, test: (cell: Written) => boolean): boolean {
  const most = (1 - share) * column.filled + 1e-9;
  return countMisses(column, test, most) <= most;
}
