// The columns that the caller chose by name, and the account of those that were used.
import { CksError } from '../../common/error.js';
import { makeUnique } from '../common/names.js';
import { quote } from '../common/problems.js';
import type { Contents, Reading } from '../common/source.js';
import { type Column, type Columns, sameHeading } from './columns.js';
import { findIdColumns, findNameColumn } from './ids.js';

const PREVIEW = { rows: 5, characters: 200 };
const MOST_LISTED = 30;

const nameColumns = (header: string[]) => makeUnique(header.map((heading, index) => heading || `column ${index + 1}`));

/** The names by which callers know the columns. */
export const headingsOf = ({ header, columns }: Columns): string[] => nameColumns(header ?? columns.map(() => ''));

/** An exact match comes first, since two headings may differ only in case. */
const indexOf = (headings: string[], name: string) =>
  headings.includes(name) ? headings.indexOf(name) : headings.findIndex((heading) => sameHeading(heading, name));

const chosenNames = ({ column, columns = [], idColumn }: Reading) =>
  [column, idColumn, ...columns].filter((name) => typeof name === 'string');

export const namesChosenColumns = (cells: string[], reading: Reading): boolean =>
  chosenNames(reading).some((name) => indexOf(cells, name) >= 0);

export function listHeadings(table: Columns): string {
  const headings = headingsOf(table);
  return headings.slice(0, MOST_LISTED).map(quote).join(', ') + (headings.length > MOST_LISTED ? ' and more' : '');
}

export function withChoices<T extends Columns>(table: T, { column, columns, idColumn }: Reading): T {
  const headings = headingsOf(table);
  const find = (name: string, option: string): Column => {
    const found = table.columns[indexOf(headings, name)];
    if (found) return found;
    const remedy = `Set the option "${option}" to one of: ${listHeadings(table)}.`;
    throw new CksError(
      option === 'column' ? 'no-text' : 'invalid-option',
      `It has no column ${quote(name)}. ${remedy}`,
    );
  };
  const used = column === undefined ? columns?.map((name) => find(name, 'columns')) : [find(column, 'column')];
  const id = idColumn === undefined || idColumn === false ? idColumn : find(idColumn, 'idColumn');
  return { ...table, chosen: { used: used && [...new Set(used)], id } };
}

/** The column that names the rows: the chosen one, or the likeliest of those not spoken for. */
export function namesAmong(table: Columns, taken: Column[] = table.chosen?.used ?? []): Column | undefined {
  const id = table.chosen?.id;
  if (id !== undefined) return id || undefined;
  const spoken = new Set(taken);
  return findNameColumn(
    table,
    table.columns.filter((column) => !spoken.has(column)),
  );
}

/** The columns that may be matched on, if the caller has chosen none. */
export const besideChosenId = ({ columns, chosen }: Columns): Column[] =>
  columns.filter((column) => column !== chosen?.id);

export function summarise(table: Columns, names: Column | undefined, used: Column[]): Pick<Contents<unknown>, 'table'> {
  const headings = headingsOf(table);
  const preview = table.rows
    .slice(0, PREVIEW.rows)
    .map(({ cells }) => headings.map((_, index) => cells[index]?.trim().slice(0, PREVIEW.characters) ?? ''));
  const idColumn = names ? headings[names.index] : null;
  return { table: { headings, idColumn, columns: used.map(({ index }) => headings[index]), preview } };
}

/** The columns that records would use, beyond those in `spent`. The caller's own choice leaves none to point out. */
export function unusedColumns(table: Columns, spent: (Column | undefined)[]): string[] {
  if (table.chosen?.used && table.chosen.used.length > 1) return [];
  const known = new Set([...spent, ...findIdColumns(table)]);
  const headings = headingsOf(table);
  return table.columns
    .filter((column) => column.holds !== 'nothing' && !known.has(column))
    .map(({ index }) => headings[index]);
}
