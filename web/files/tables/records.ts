// A table as records. Cells stay as they were written, except that an embedding becomes its numbers.
import { CksError } from '../../common/error.js';
import type { Contents, Reading } from '../common/source.js';
import { findEmbedding } from './axes.js';
import { type ChosenTable, readItems } from './choices.js';
import { cellOf } from './columns.js';
import { vectorReader } from './number-rows.js';
import { isMissing } from './numbers.js';
import type { Row } from './row.js';

export type Fields = Record<string, string | Float64Array>;

export async function readRecords(table: ChosenTable, { pace, keepEmpty }: Reading): Promise<Contents<Fields>> {
  const { used, isChosen } = table;
  if (used.length === 0) throw new CksError('invalid-table', 'It has only ids. Add columns that describe each row.');
  const numbers = used.filter((column) => column.holds === 'numbers' && column !== table.names);
  const axes = findEmbedding(numbers, used.filter(({ holds }) => holds !== 'nothing').length);
  const plain = used.filter((column) => column.holds !== 'lists' && !axes.includes(column));
  const vectors = [...used.filter(({ holds }) => holds === 'lists').map((column) => [column]), axes];
  const embeddings = await Promise.all(
    vectors
      .filter((columns) => columns.length > 0)
      .map(async (columns) => ({
        columns,
        key: [...new Set([columns[0], columns[columns.length - 1]])].map(({ name }) => name).join(' to '),
        read: await vectorReader(table, columns, pace),
      })),
  );
  // Copies of one object share its layout, and may have a field named "__proto__".
  const keys = [...plain.map(({ name }) => name), ...embeddings.map(({ key }) => key)];
  const blank: Fields = Object.fromEntries(keys.map((key) => [key, '']));
  const empty = `It holds nothing ${isChosen ? 'in the chosen columns' : 'but an id'}.`;

  function readRow(row: Row) {
    if (!keepEmpty && used.every((column) => cellOf(row, column) === '')) return row.skip(empty, 'empty');
    const value = { ...blank };
    for (const column of plain) value[column.name] = cellOf(row, column);
    for (const { columns, key, read } of embeddings) {
      if (columns.some((column) => isMissing(cellOf(row, column)))) continue;
      const vector = read(row);
      if (typeof vector === 'string') throw new CksError('invalid-table', `Its ${row.place} ${vector}`);
      value[key] = vector;
    }
    return { value };
  }
  return readItems(table, readRow, pace);
}
