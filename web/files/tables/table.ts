// Finds the table within rows of cells: its header, its items, and what stands above and below them.
import { CksError } from '../../common/error.js';
import { commonest } from '../common/commonest.js';
import { quote } from '../common/problems.js';
import { isMatrix, type Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';
import { type Column, describeColumns, SAMPLE_ROWS } from './columns.js';
import { findFooter } from './footer.js';
import { findStart, isHeader, mayBeItem } from './header.js';
import type { Row } from './row.js';

export interface Table {
  /** Undefined where the cells were never one text, as in a workbook. */
  delimiter?: string;
  hasHeader: boolean;
  rows: Row[];
  columns: Column[];
  skipped: Skipped[];
}

export function findTable(given: Row[], delimiter: string | undefined, reading: Reading): Table {
  if (given.length === 0) throw new CksError('empty', 'It holds no rows.');
  const all = withoutMargin(given);
  const usualWidth = commonest(all.slice(0, SAMPLE_ROWS).map((row) => row.width));
  const start = findStart(all, usualWidth, reading);
  const [first, below] = [all[start], all.slice(start + 1, start + SAMPLE_ROWS)];

  // R writes no heading above its row names. Between commas, such a row is likelier to hold unquoted text.
  const lacksCorner = /\s/.test(delimiter ?? '') && first.cells.length === usualWidth - 1;
  const top = (lacksCorner ? ['', ...first.cells] : first.cells).map((cell) => cell.trim());
  const hasHeader = isHeader(top, below, reading);
  const body = all.slice(hasHeader ? start + 1 : start);
  const widest = body.reduce((most, { cells }) => Math.max(most, cells.length), top.length);
  const width = delimiter === undefined ? widest : top.length;
  if (widest > width) refuseLongRows(body, width, first);
  // What looks like a title may be a header, above rows whose text was cut at its commas.
  const title = all[start - 1]?.cells.length ?? 0;
  if (!hasHeader && delimiter === ',' && title > (width === 2 ? 0 : 1)) refuseLongRows(body, title, all[start - 1]);

  const header = Array.from({ length: width }, (_, index) => (hasHeader && top[index]) || '');
  const titles = all.slice(0, start);
  const skipped = titles.map((row) => row.skip(`It is taken for a title: ${quote(row.cells.join(' ').trim())}.`));
  const isWorded = width > 1 && header.some((heading) => /\p{L}/u.test(heading));
  const rows = body.filter((row) => {
    const repeats = isWorded && header.every((heading, at) => heading === (row.cells[at]?.trim() ?? ''));
    if (repeats) skipped.push(row.skip('It repeats the header.'));
    return !repeats;
  });
  if (rows.length === 0) throw new CksError('empty', 'It has a header but no rows.');
  if (hasHeader && rows.length > 1 && holdsUnits(rows[0], describeColumns(below.slice(1), header))) {
    skipped.push(...rows.splice(0, 1).map((row) => row.skip('It holds only units.')));
  }
  const footer = isMatrix(reading.as) ? [] : rows.splice(findFooter(rows));
  for (const row of footer) skipped.push(row.skip(row.width > 1 ? 'It sums up the rows above.' : 'It is a note.'));
  const columns = describeColumns(rows, header);
  if (hasHeader && mayBeItem(columns, reading)) {
    skipped.push(
      first.skip(`It is taken for a heading: ${quote(header[0])}. If it is an item, put a heading above it.`),
    );
  }
  return { delimiter, hasHeader, rows, columns, skipped };
}

function refuseLongRows(rows: Row[], width: number, model: Row): void {
  const long = rows.find((row) => row.cells.length > width && row.width > width);
  if (!long) return;
  const fault = `Its ${long.place} has ${long.width} cells, and its ${model.place} only ${width}.`;
  const remedy = 'Put quotation marks around a cell that holds the delimiter, or give each column a heading.';
  throw new CksError('invalid-table', `${fault} ${remedy}`);
}

const holdsUnits = ({ cells }: Row, columns: Column[]) =>
  cells.every((cell, index) => isBlank(cell) || (columns[index].holds === 'numbers' && !/\d/.test(cell)));

/** A sheet's table often starts in its second or third column. */
function withoutMargin(rows: Row[]): Row[] {
  let margin = 0;
  while (rows.every(({ cells }) => isBlank(cells[margin] ?? ''))) margin++;
  return margin > 0 ? rows.map((row) => row.withCells(row.cells.slice(margin))) : rows;
}
