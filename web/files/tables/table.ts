// Finds the table within rows of cells: its header, its items, and what stands above and below them.
import { CksError } from '../../common/error.js';
import { commonest } from '../common/commonest.js';
import { quote } from '../common/problems.js';
import type { Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';
import { type Columns, describeColumns, isNameHeading, isWordy } from './columns.js';
import { splitFooter } from './footer.js';
import { findStart, isHeader, LONGEST_HEADING, lacksCorner } from './header.js';
import type { Row } from './row.js';
import { type Cells, splitCells } from './split-cells.js';
import { mendCutText } from './unquoted.js';

export interface Table extends Columns {
  delimiter: string;
  skipped: Skipped[];
}

const QUOTE_REMEDY = 'Put quotation marks around a cell that holds the delimiter.';

export async function parseTable(text: string, reading: Reading): Promise<Table> {
  const { delimiter, rows } = await splitCells(text, reading);
  if (delimiter !== ',' && delimiter !== ';') return findTable({ delimiter, rows }, reading);
  const table = findTable({ delimiter, rows: mendCutText(rows, delimiter) }, reading);
  refuseCutCells(table, rows);
  return table;
}

export function findTable({ delimiter, rows: given }: Cells, reading: Reading): Table {
  if (given.length === 0) throw new CksError('empty', 'It holds no rows.');
  const all = withoutMargin(given);
  const usualWidth = commonest(all.map((row) => row.width));
  const start = findStart(all, usualWidth, reading);
  const [first, rest] = [all[start], all.slice(start + 1)];

  const top = lacksCorner(first, rest, usualWidth) ? ['', ...first.cells] : first.cells;
  const width = Math.max(usualWidth, first.withCells(top).width);
  const headings = Array.from({ length: width }, (_, index) => top[index]?.trim() ?? '');
  const header = isHeader(headings, rest, reading) ? headings : undefined;

  const titles = all.slice(0, start);
  const skipped = titles.map((row) => row.skip(`It is taken for a title: ${quote(row.cells.join(' ').trim())}.`));
  const isWorded = width > 1 && header?.some((heading) => /\p{L}/u.test(heading));
  const repeatsHeader = ({ cells }: Row) => isWorded && header?.every((heading, at) => heading === cells[at]?.trim());
  const body: Row[] = [];
  for (const row of header ? rest : all.slice(start)) {
    if (row.width > width) skipped.push(row.skip(`It has more than the table's ${width} cells. ${QUOTE_REMEDY}`));
    else if (repeatsHeader(row)) skipped.push(row.skip('It repeats the header.'));
    else body.push(row);
  }
  if (body.length === 0) throw noRows(skipped.slice(start));

  const isMatrix = reading.as === 'kernel' || reading.as === 'distances';
  const { rows, skipped: footer } = isMatrix ? { rows: body, skipped: [] } : splitFooter(body, header, width);
  return { delimiter, header, rows, columns: describeColumns(rows, width), skipped: [...skipped, ...footer] };
}

const noRows = ([fault]: Skipped[]) =>
  fault
    ? new CksError('invalid-table', `It has no usable row. See ${fault.name}: ${fault.message}`)
    : new CksError('empty', 'It has a header but no rows.');

/** A sheet's table often starts in its second or third column. */
function withoutMargin(rows: Row[]): Row[] {
  const indent = ({ cells }: Row) => cells.findIndex((cell) => !isBlank(cell));
  const margin = rows.reduce((least, row) => Math.min(least, indent(row)), Infinity);
  return margin > 0 ? rows.map((row) => row.withCells(row.cells.slice(margin))) : rows;
}

/** Rows that are wider than their headings may have been cut at commas of their text or their numbers. */
function refuseCutCells({ delimiter, header, rows, columns }: Table, all: Row[]): void {
  const above = all.findLast(({ number }) => number < rows[0].number)?.cells ?? [];
  if (above.length === 0 || above.length >= columns.length || header?.[0] === '') return;

  const extra = columns.slice(above.length);
  const goesOn = ({ cells }: Row) => {
    const [last = '', next = ''] = cells.slice(above.length - 1);
    return (/^\S/.test(last) && /^ +\S/.test(next)) || (/ \D?\d{1,3}$/.test(last) && /^\d{3}\b/.test(next));
  };
  const isRagged = rows.some((row) => row.width === above.length || goesOn(row));
  if (header && isWordy(columns[above.length - 1]) && extra.some(({ holds }) => holds === 'prose' || isRagged)) {
    const { place, width } = rows.find((row) => row.width > above.length) ?? rows[0];
    throw new CksError(
      'invalid-table',
      `Its ${place} has ${width} cells, and its header ${above.length}. ${QUOTE_REMEDY}`,
    );
  }

  // "weight" above "1,5" may head one column of decimals, or be the title of two columns of integers.
  const names = above.length > 1 && isNameHeading(above[0]) ? 1 : 0;
  const asDecimals = new RegExp(`^(-?\\d+(,\\d+)?(,|$)){${above.length - names}}$`);
  if (delimiter !== ',' || above.length > 1 + names * above.length) return;
  if (!rows.every(({ cells }) => cells.length <= 2 * above.length && asDecimals.test(cells.slice(names).join(','))))
    return;
  const remedy = 'Use decimal points, or give each column a heading.';
  throw new CksError(
    'ambiguous',
    `The commas of its ${rows[0].place} could be decimal marks or separate columns. ${remedy}`,
  );
}

/** Nothing marks a header of words above more words. Records nearly always have one, unless the row looks like data. */
export function withLikelyHeader(table: Table): Table {
  const [first, rows] = [table.rows[0], table.rows.slice(1)];
  if (table.header || rows.length === 0) return table;
  const header = table.columns.map(({ index }) => first.cells[index]?.trim() ?? '');
  const isData = (cell: string, index: number) =>
    cell.length > LONGEST_HEADING ||
    /^\P{L}*\d|\d{3}|@/u.test(cell) ||
    (cell !== '' && rows.some(({ cells }) => cells[index]?.trim() === cell));
  return header.some(isData) ? table : { ...table, header, rows, columns: describeColumns(rows, header.length) };
}
