// Only its own table can tell whether 03/04 is in March or 1.250 is over a thousand, so that is settled before a merge.
import type { RecordSet } from '../../common/types.js';
import { isoDate } from '../../sets/records/dates.js';
import { understand } from '../../sets/records/understand.js';
import { WrittenCells } from '../../sets/records/written.js';

type Rows = RecordSet['records'];

/** Rewrites dates and amounts in a form that any table reads alike. The rows all have the same headings. */
export function standardise(rows: Rows): Rows {
  const copies = rows.map((row) => ({ ...row }));
  for (const heading of Object.keys(rows[0])) {
    const written = new WrittenCells(rows.length);
    for (const [row, { [heading]: cell }] of rows.entries()) {
      if (typeof cell === 'string' && cell !== '') written.add(row, cell);
    }
    const column = written.column(heading);
    const [{ type, values, fractions = [] }, otherReading] = understand(column, '');
    if (type === 'text' || otherReading) continue;
    const plain = Array.from(values, (value, cell) => {
      if (Number.isNaN(value)) return undefined;
      return type === 'number' ? value : isoDate(value, fractions[cell]);
    });
    for (const [row, cell] of column.cells.entries()) copies[row][heading] = plain[cell] ?? rows[row][heading];
  }
  return copies;
}
