// The part that each column plays, by the caller's choice or by default, and the account of it.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import { type Contents, isMatrix, type Reading } from '../common/source.js';
import type { Skipped } from '../common/types.js';
import { type Column, cellOf, sameHeading } from './columns.js';
import { findNames, isOwnId } from './ids.js';
import type { Row } from './row.js';
import type { Table } from './table.js';

export interface ChosenTable extends Table {
  /** The columns that may be matched on. */
  used: Column[];
  /** Whether the caller named them. */
  isChosen: boolean;
  /** The column that names the rows. */
  names?: Column;
}

const PREVIEW = { rows: 5, characters: 200 };
const MOST_LISTED = 30;
const ROWS_PER_STEP = 64;

/** An exact match comes first, since two headings may differ only in case. */
const indexOf = (headings: string[], name: string) =>
  headings.includes(name) ? headings.indexOf(name) : headings.findIndex((heading) => sameHeading(heading, name));

export const namesChosenColumns = (cells: string[], { column, columns = [], idColumn }: Reading): boolean =>
  [column, idColumn, ...columns].some((name) => typeof name === 'string' && indexOf(cells, name) >= 0);

const namesOf = (columns: Column[]) => columns.map(({ name }) => name);

export const listHeadings = ({ columns }: Table): string =>
  namesOf(columns.slice(0, MOST_LISTED)).map(quote).join(', ') + (columns.length > MOST_LISTED ? ' and more' : '');

export function withChoices(table: Table, { as, column, columns, idColumn }: Reading): ChosenTable {
  const find = (name: string, option: string): Column => {
    const found = table.columns[indexOf(namesOf(table.columns), name)];
    if (found) return found;
    const fault = `It has no column ${quote(name)}. Set the option "${option}" to one of: ${listHeadings(table)}.`;
    throw new CksError(option === 'column' ? 'no-text' : 'invalid-option', fault);
  };
  const chosen = column === undefined ? columns?.map((name) => find(name, 'columns')) : [find(column, 'column')];
  const id = idColumn ? find(idColumn, 'idColumn') : undefined;
  const own = table.columns.length > 1 ? table.columns.filter((each) => isOwnId(each, table)) : [];
  const exists = (each: Column) => each.heading !== '' || table.rows.some((row) => cellOf(row, each) !== '');
  const used = chosen ?? table.columns.filter((each) => each !== id && !own.includes(each) && exists(each));

  // Any column of a matrix may happen to count up.
  const among = table.columns.filter((each) => !isMatrix(as) || each.holds !== 'numbers' || own.includes(each));
  const names = idColumn === undefined ? findNames(among, own, table.rows) : id;
  return { ...table, used: [...new Set(used)], isChosen: chosen !== undefined, names };
}

/** Makes an item of each row that `read` does not skip. `shown` are the columns that a joined table gets. */
export async function readItems<T>(
  table: ChosenTable,
  read: (row: Row) => { value: T } | Skipped,
  pace: Reading['pace'],
  shown = table.columns,
): Promise<Contents<T>> {
  const { rows, names } = table;
  const kept: Row[] = [];
  const contents: Contents<T> = { items: [], skipped: [], table: summarise(table) };
  for (const [position, row] of rows.entries()) {
    if (position % ROWS_PER_STEP === 0) await pace();
    const item = read(row);
    if ('value' in item) {
      contents.items.push({ label: (names && cellOf(row, names)) || `item ${position + 1}`, value: item.value });
      kept.push(row);
    } else contents.skipped.push(item);
  }
  contents.columns = [];
  for (const column of shown.filter(({ heading, holds }) => heading !== '' || holds !== 'nothing')) {
    await pace();
    contents.columns.push({ heading: column.name, cells: kept.map((row) => cellOf(row, column)) });
  }
  return contents;
}

export const summarise = ({ columns, names, used, rows }: ChosenTable): Contents<unknown>['table'] => ({
  headings: namesOf(columns),
  idColumn: names?.name ?? null,
  columns: namesOf(used),
  preview: rows
    .slice(0, PREVIEW.rows)
    .map((row) => columns.map((each) => cellOf(row, each).slice(0, PREVIEW.characters))),
});

/** The columns that records would use, beyond those that are `used`. */
export function unusedColumns(table: ChosenTable): string[] {
  const { columns, names, used, isChosen } = table;
  if (isChosen && used.length > 1) return [];
  const isSpent = (column: Column) => column === names || used.includes(column) || isOwnId(column, table);
  return namesOf(columns.filter((column) => column.holds !== 'nothing' && !isSpent(column)));
}
