// A table as records: every column is evidence, except those that only number or identify the rows.
import { CksError } from '../../common/error.js';
import type { Contents, Pace } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { headingsOf, namesAmong, summarise } from './choices.js';
import { type Column, isWordy } from './columns.js';
import { holdsUnits, UNITS_MESSAGE } from './header.js';
import { findIdColumns, labelOf } from './ids.js';
import type { Table } from './table.js';

export type Fields = Record<string, string>;

export async function readRecords(table: Table, pace: Pace): Promise<Contents<Fields>> {
  const { header, rows, columns, chosen } = table;
  const ids = findIdColumns(table);
  const isFilled = ({ index }: Column) => rows.some(({ cells }) => !isBlank(cells[index] ?? ''));
  const used =
    chosen?.used ?? columns.filter((column) => !ids.includes(column) && (header?.[column.index] || isFilled(column)));
  if (used.length === 0)
    throw new CksError('invalid-table', 'It has only ids. Add the columns that describe each row.');
  const names =
    chosen?.id === false
      ? undefined
      : (ids[0] ??
        namesAmong(
          table,
          columns.filter((column) => !isWordy(column)),
        ));
  const headings = headingsOf(table);
  const keys = used.map(({ index }) => headings[index]);

  const contents: Contents<Fields> = { items: [], skipped: [], ...summarise(table, names, used) };
  for (const [position, row] of rows.entries()) {
    await pace();
    const cells = used.map(({ index }) => row.cells[index]?.trim() ?? '');
    if (cells.every(isBlank)) {
      contents.skipped.push(
        row.skip(chosen?.used ? 'It holds nothing in the chosen columns.' : 'It holds nothing but an id.', 'empty'),
      );
    } else if (position === 0 && holdsUnits(row, columns)) {
      contents.skipped.push(row.skip(UNITS_MESSAGE));
    } else {
      const value = Object.fromEntries(keys.map((key, at) => [key, cells[at]]));
      contents.items.push({ label: labelOf(row, position, names), value });
    }
  }
  return contents;
}
