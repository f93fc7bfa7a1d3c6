// The part that each column plays, by the caller's choice or by default, and the account of it.
import { CksError } from '../../common/error.js';
import { makeUnique } from '../common/names.js';
import { quote } from '../common/problems.js';
import type { Contents, Reading } from '../common/source.js';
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

/** Why a row is no item. */
export class Unfit {
  readonly message: string;
  readonly code: string;

  constructor(message: string, code = 'invalid-row') {
    this.message = message;
    this.code = code;
  }
}

/** The names by which callers know the columns. */
export const headingsOf = ({ columns }: Table): string[] =>
  makeUnique(columns.map(({ heading, index }) => heading || `column ${index + 1}`));

/** An exact match comes first, since two headings may differ only in case. */
const indexOf = (headings: string[], name: string) =>
  headings.includes(name) ? headings.indexOf(name) : headings.findIndex((heading) => sameHeading(heading, name));

export const namesChosenColumns = (cells: string[], { column, columns = [], idColumn }: Reading): boolean =>
  [column, idColumn, ...columns].some((name) => typeof name === 'string' && indexOf(cells, name) >= 0);

export function listHeadings(table: Table): string {
  const headings = headingsOf(table);
  return headings.slice(0, MOST_LISTED).map(quote).join(', ') + (headings.length > MOST_LISTED ? ' and more' : '');
}

export function withChoices(table: Table, { as, column, columns, idColumn }: Reading): ChosenTable {
  const headings = headingsOf(table);
  const find = (name: string, option: string): Column => {
    const found = table.columns[indexOf(headings, name)];
    if (found) return found;
    const fault = `It has no column ${quote(name)}. Set the option "${option}" to one of: ${listHeadings(table)}.`;
    throw new CksError(option === 'column' ? 'no-text' : 'invalid-option', fault);
  };
  const chosen = column === undefined ? columns?.map((name) => find(name, 'columns')) : [find(column, 'column')];
  const id = idColumn ? find(idColumn, 'idColumn') : undefined;
  const own = table.columns.length > 1 ? table.columns.filter((each) => isOwnId(each, table.hasHeader)) : [];
  const exists = (each: Column) => each.heading !== '' || table.rows.some((row) => cellOf(row, each) !== '');
  const used = chosen ?? table.columns.filter((each) => each !== id && !own.includes(each) && exists(each));

  // Any column of a matrix may happen to count up.
  const isMatrix = as === 'kernel' || as === 'distances';
  const among = table.columns.filter((each) => !isMatrix || each.holds !== 'numbers' || own.includes(each));
  const names = idColumn === undefined ? findNames(among, own, table.rows) : id;
  return { ...table, used: [...new Set(used)], isChosen: chosen !== undefined, names };
}

/** Makes an item of each row that `read` finds fit. `shown` are the columns that a joined table gets. */
export async function readItems<T>(
  table: ChosenTable,
  read: (row: Row) => T | Unfit,
  pace: Reading['pace'],
  shown = table.columns,
): Promise<Contents<T>> {
  const { rows, names } = table;
  const headings = headingsOf(table);
  const columns = shown.filter(({ heading, holds }) => heading !== '' || holds !== 'nothing');
  const kept: Row[] = [];
  const contents: Contents<T> = {
    items: [],
    skipped: [],
    table: summarise(table),
  };
  for (let position = 0; position < rows.length; position++) {
    if (position % ROWS_PER_STEP === 0) await pace();
    const row = rows[position];
    const value = read(row);
    if (value instanceof Unfit) {
      contents.skipped.push(row.skip(value.message, value.code));
      continue;
    }
    contents.items.push({ label: (names && cellOf(row, names)) || `item ${position + 1}`, value });
    kept.push(row);
  }
  contents.columns = [];
  for (const column of columns) {
    await pace();
    contents.columns.push({ heading: headings[column.index], cells: kept.map((row) => cellOf(row, column)) });
  }
  return contents;
}

export function summarise(table: ChosenTable): Contents<unknown>['table'] {
  const headings = headingsOf(table);
  return {
    headings,
    idColumn: table.names ? headings[table.names.index] : null,
    columns: table.used.map(({ index }) => headings[index]),
    preview: table.rows
      .slice(0, PREVIEW.rows)
      .map((row) => table.columns.map((column) => cellOf(row, column).slice(0, PREVIEW.characters))),
  };
}

/** The columns that records would use, beyond those of `spent`. */
export function unusedColumns(table: ChosenTable, spent: ChosenTable): string[] {
  if (table.isChosen && table.used.length > 1) return [];
  const headings = headingsOf(table);
  const isSpent = (column: Column) => column === spent.names || spent.used.includes(column);
  return table.columns
    .filter((column) => column.holds !== 'nothing' && !isSpent(column) && !isOwnId(column, table.hasHeader))
    .map(({ index }) => headings[index]);
}
