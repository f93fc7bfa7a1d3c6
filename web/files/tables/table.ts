// Finds the table within a file: its delimiter, any title above it, and its header.
import { CksError } from '../../common/error.js';
import { commonest } from '../common/commonest.js';
import type { Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';
import { type Column, describeColumns, findEdgeColumns, isNameHeading, isTextHeading, sameHeading } from './columns.js';
import { findDelimiter, NO_DELIMITER, parseRows, type Row } from './delimited.js';
import { isMissing, isNumeral } from './numbers.js';

const LONGEST_HEADING = 40;

export interface Table {
  delimiter: string;
  header?: string[];
  rows: Row[];
  columns: Column[];
  skipped: Skipped[];
}

export async function parseTable(text: string, reading: Reading): Promise<Table> {
  const { delimiter, all } = await splitCells(text, reading);
  if (all.length === 0) throw new CksError('empty', 'It holds no rows.');
  const usedWidth = ({ cells }: Row) => cells.findLastIndex((cell) => !isBlank(cell)) + 1;
  const usualWidth = commonest(all.map(usedWidth));
  const start = all.findIndex(
    (row, at) => !isTitle(row, usedWidth(row), usualWidth) && !groupsHeadings(row, all[at + 1]),
  );
  const [first, ...rest] = all.slice(start);

  // R writes no heading above its row names.
  const lacksCorner = usualWidth > 2 && first.cells.length === usualWidth - 1 && !first.cells.some(isNumeral);
  const top = lacksCorner && !isNameHeading(first.cells[0]) ? ['', ...first.cells] : first.cells;
  const width = Math.max(usualWidth, usedWidth(first));
  const headings = Array.from({ length: width }, (_, index) => top[index]?.trim() ?? '');
  const header = isHeader(headings, rest, reading) ? headings : undefined;

  if (!header && delimiter === ',' && start > 0) refuseSplitDecimals(all[start - 1], [first, ...rest]);

  const body = header ? rest : [first, ...rest];
  if (body.length === 0) throw new CksError('empty', 'It has a header but no rows.');
  const rows = body.filter((row) => usedWidth(row) <= width);
  const message = `It has more than the table's ${width} cells. Put quotation marks around a cell that holds the delimiter.`;
  const skipped = body
    .filter((row) => usedWidth(row) > width)
    .map(({ place }) => ({ name: place, code: 'invalid-row', message }));
  return { delimiter, header, rows, columns: describeColumns(rows, width), skipped };
}

/** Nothing marks a header of words above more words. Records nearly always have one, unless the row looks like data. */
export function withLikelyHeader(table: Table): Table {
  const [first, ...rows] = table.rows;
  if (table.header || rows.length === 0) return table;
  const header = table.columns.map(({ index }) => first.cells[index]?.trim() ?? '');
  const isData = (cell: string, index: number) =>
    cell.length > LONGEST_HEADING ||
    /^\P{L}*\d|\d{3}|@/u.test(cell) ||
    (cell !== '' && rows.some(({ cells }) => cells[index]?.trim() === cell));
  return header.some(isData) ? table : { ...table, header, rows, columns: describeColumns(rows, header.length) };
}

async function splitCells(text: string, { as, column, pace }: Reading): Promise<{ delimiter: string; all: Row[] }> {
  // Under a lone heading, commas belong to the text.
  const firstLine = /\S.*/.exec(text)?.[0] ?? '';
  const isOneColumn = isTextHeading(firstLine) || (column !== undefined && sameHeading(firstLine, column));
  const delimiter = isOneColumn ? NO_DELIMITER : await findDelimiter(text);
  const all = await parseRows(text, delimiter, pace);
  if (delimiter !== NO_DELIMITER || isOneColumn) return { delimiter, all };

  // NumPy and MATLAB put spaces between numbers.
  const bySpaces = ({ place, cells }: Row) => ({ place, cells: cells[0].trim().split(/ +/) });
  const lastCells = all.slice(-1).flatMap((row) => bySpaces(row).cells);
  const isSpaced = lastCells.length > 1 && (as === 'graph' || lastCells.slice(1).every(isNumeral));
  // A published edge list opens with comments, which have more words than its rows have cells.
  const isComment = ({ cells }: Row) => as === 'graph' && /^[#%](\s|$)/.test(cells[0]);
  return { delimiter, all: isSpaced ? all.filter((row) => !isComment(row)).map(bySpaces) : all };
}

/** "weight" above "1,5" may head one column of decimals, or be the title of two columns of integers. */
function refuseSplitDecimals(title: Row, rows: Row[]): void {
  if (title.cells.length > 1 || !rows.every(({ cells }) => /^-?\d+(,\d+)?$/.test(cells.join(',')))) return;
  const remedy = 'Use decimal points, or give each column a heading.';
  throw new CksError('ambiguous', `Its commas could be decimal marks or separate two columns. ${remedy}`);
}

function isTitle({ cells }: Row, usedWidth: number, usualWidth: number): boolean {
  if (usedWidth >= usualWidth || isNumeral(cells[0])) return false;
  return usedWidth === 1 || cells[0].startsWith('#') || (usedWidth < usualWidth - 1 && !cells.some(isNumeral));
}

/** Merged cells above a plain header leave gaps in their row. */
function groupsHeadings({ cells }: Row, below: Row | undefined): boolean {
  const isPlainHeader = (row: string[]) => findEdgeColumns(row) !== undefined || isNameHeading(row[0]);
  if (!below || !cells.slice(1).some(isBlank) || isPlainHeader(cells) || cells.some(isTextHeading)) return false;
  return isPlainHeader(below.cells) && !below.cells.some(isBlank) && ![...cells, ...below.cells].some(isNumeral);
}

/** Headings are not numbers, and do not come again as nodes. */
function isEdge(cells: string[], below: Row[]): boolean {
  const ends = cells.slice(0, 2);
  const recurs = below.some((row) => row.cells.slice(0, 2).some((cell) => ends.includes(cell.trim())));
  return recurs || cells.some(isNumeral);
}

function isHeader(cells: string[], below: Row[], { as, column }: Reading): boolean {
  if (findEdgeColumns(cells)) return true;
  if (as === 'graph') return !isEdge(cells, below);
  if (cells.some((cell) => isTextHeading(cell) || (column !== undefined && sameHeading(cell, column)))) return true;
  if (isNameHeading(cells[0])) return true;
  const columns = describeColumns(below, cells.length);
  const above = (holds: Column['holds']) =>
    columns.filter((each) => each.holds === holds).map(({ index }) => cells[index]);
  const [aboveNumbers, aboveProse] = [above('numbers'), above('prose')];

  if (aboveNumbers.length === 0) {
    const isHeading = (cell: string) => cell.length <= LONGEST_HEADING && /^[\p{L}\p{M}\d_()-]+( \S+)?$/u.test(cell);
    return aboveProse.length > 0 && aboveProse.every(isHeading);
  }
  if (!aboveNumbers.some(isNumeral)) return !aboveNumbers.every(isMissing);

  // Headings that are numbers themselves: a matrix has a row too many, pandas leaves the corner empty and counts up.
  if (as === 'kernel' || as === 'distances') return cells[0] === '' || below.length === cells.filter(isNumeral).length;
  if (cells[0] === '' && columns[0].holds === 'labels') return true;
  const numerals = aboveNumbers.filter(isNumeral);
  const countsUp = numerals.length > 1 && numerals.every((cell, index) => cell === String(Number(numerals[0]) + index));
  const isFraction = (cell: string) => /[.,]\d/.test(cell) && isNumeral(cell);
  const startsCount = numerals[0] === '0' || /^\d{4}$/.test(numerals[0]);
  return countsUp && startsCount && (cells[0] === '' || below.every((row) => row.cells.some(isFraction)));
}
