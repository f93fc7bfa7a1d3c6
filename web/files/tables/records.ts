// A table as records: every column is evidence, except those that only number or identify the rows.
import { CksError } from '../../common/error.js';
import { makeUnique } from '../common/names.js';
import type { Contents, Pace } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { type Column, findIdColumns, findNameColumn, isTotal, isWordy, labelOf } from './columns.js';
import { isNumeral } from './numbers.js';
import type { Table } from './table.js';

export type Fields = Record<string, string>;

export async function readRecords(table: Table, pace: Pace): Promise<Contents<Fields>> {
  const { header, rows, columns } = table;
  const ids = findIdColumns(table);
  const isFilled = ({ index }: Column) => rows.some(({ cells }) => !isBlank(cells[index] ?? ''));
  const used = columns.filter((column) => !ids.includes(column) && (header?.[column.index] || isFilled(column)));
  if (used.length === 0)
    throw new CksError('invalid-table', 'It has only ids. Add the columns that describe each row.');
  const names = ids[0] ?? findNameColumn(header, used.filter(isWordy));
  const keys = makeUnique(used.map(({ index }) => header?.[index] || `column ${index + 1}`));

  const contents: Contents<Fields> = { items: [], skipped: [] };
  for (const [position, row] of rows.entries()) {
    await pace();
    const cells = used.map(({ index }) => row.cells[index]?.trim() ?? '');
    if (cells.every(isBlank)) {
      contents.skipped.push({ name: row.place, code: 'empty', message: 'It holds nothing but an id.' });
    } else if (position === 0 && holdsUnits(row.cells, columns)) {
      contents.skipped.push({ name: row.place, code: 'invalid-row', message: 'It holds only units.' });
    } else if (position === rows.length - 1 && isSum(row.cells)) {
      contents.skipped.push({ name: row.place, code: 'invalid-row', message: 'It is a total. Rename it to keep it.' });
    } else {
      const value = Object.fromEntries(keys.map((key, at) => [key, cells[at]]));
      contents.items.push({ label: labelOf(row, position, names), value });
    }
  }
  return contents;
}

const holdsUnits = (cells: string[], columns: Column[]) =>
  cells.every((cell, index) => isBlank(cell) || (columns[index].holds === 'numbers' && !/\d/.test(cell)));

/** A firm may be called Total, but its row then holds other words too. */
function isSum(cells: string[]): boolean {
  const words = cells.filter((cell) => !isBlank(cell) && !isNumeral(cell));
  return words.length === 1 && isTotal(words[0]);
}
