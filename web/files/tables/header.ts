// Finds where a table starts, below any titles, and whether its first row is a header.
import { isMatrix, type Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { namesChosenColumns } from './choices.js';
import {
  type Column,
  describeColumns,
  findEdgeColumns,
  isKeyHeading,
  isKnownHeading,
  isNameHeading,
  isTextHeading,
  SAMPLE_ROWS,
} from './columns.js';
import { isCode, isMissing, isNumeral } from './numbers.js';
import type { Row } from './row.js';
import { parseList } from './vector-cells.js';

const LONGEST_HEADING = 40;
/** How far a header is looked for below rows that could be data. */
const MOST_TITLES = 12;
const UNIT = /^\s*([[(].*[\])]|\S{0,3})\s*$/;

const countKnown = ({ cells }: Row) =>
  new Set(cells.filter(isKnownHeading)).size + (findEdgeColumns(cells) === undefined ? 0 : 2);

/** The index of the header, or of the first item if there is none. */
export function findStart(rows: Row[], usualWidth: number, reading: Reading): number {
  const first = rows.findIndex((row, at) => !isTitle(row, rows[at + 1], usualWidth));
  let start = Math.max(first, 0);
  // A title of two cells can be as wide as its table, and then only a better header below gives it away.
  for (let at = start + 1; at < Math.min(rows.length - 1, first + MOST_TITLES); at++) {
    if (rows[at - 1].width > Math.max(2, usualWidth - 1) || namesChosenColumns(rows[start].cells, reading)) break;
    if (isBetterHeader(rows[at], rows[start], rows.slice(at + 1, at + SAMPLE_ROWS), usualWidth)) start = at;
  }
  return start;
}

function isTitle(row: Row, below: Row | undefined, usualWidth: number): boolean {
  const { cells, width } = row;
  if (!below) return false;
  if (groupsHeadings(row, below)) return true;
  if (width >= usualWidth) return false;
  if (width === 1) return true;
  if (isNumeral(cells[0])) return false;
  if (cells[0].startsWith('#')) return true;
  if (countKnown(row) > 1 && cells.some(isTextHeading)) return false;
  const standsApart = width === 2 && below.number > row.number + 1 && !below.cells.some(isNumeral);
  return standsApart || (width < usualWidth - 1 && !cells.some(isNumeral));
}

/** Merged cells above a plain header leave gaps in their row. */
function groupsHeadings({ cells }: Row, below: Row): boolean {
  const isPlainHeader = (row: string[]) => findEdgeColumns(row) !== undefined || isNameHeading(row[0]);
  if (!cells.slice(1).some(isBlank) || isPlainHeader(cells) || cells.some(isTextHeading)) return false;
  return isPlainHeader(below.cells) && !below.cells.some(isBlank) && ![...cells, ...below.cells].some(isNumeral);
}

function isBetterHeader(row: Row, top: Row, below: Row[], usualWidth: number): boolean {
  if (row.width < usualWidth || row.cells.slice(1, usualWidth).some(isMissing)) return false;
  const [known, knownAbove] = [countKnown(row), countKnown(top)];
  if (known > 1 && known > knownAbove) return true;
  if (known <= knownAbove && knownAbove > 0) return false;

  const isNarrow = top.width < usualWidth;
  const isShort = row.cells.every(({ length }) => length <= LONGEST_HEADING);
  if (isNarrow && isShort && (known > 0 || standsOut(row, below) || headsYears(row.cells, below))) return true;

  // Columns of numbers or codes tell words that head them from words that belong to them.
  const hasDigit = (cell = '') => isCode(cell.trim());
  const columns = describeColumns(below, row.cells.slice(0, usualWidth));
  const telling = columns.filter(
    ({ index, holds }) => holds === 'numbers' || below.every(({ cells }) => hasDigit(cells[index])),
  );
  const heads = ({ index, holds }: Column) =>
    holds === 'numbers' ? !isNumeral(row.cells[index]) : !/\d/.test(row.cells[index]);
  if (telling.length === 0 || !telling.every(heads) || !isShort) return false;
  if (known > 0 || (isNarrow && !isBlank(row.cells[0]))) return true;
  // Otherwise `top` may be the header, and this row an item with a word for its number.
  const isWordAboveProse = columns.some(({ index, holds }) => holds === 'prose' && !/\s/.test(row.cells[index].trim()));
  const readsAsTitle = top.cells.some((cell) => /^\p{Lu}.*(\s\S|:$)|^(19|20)\d\d\b/u.test(cell));
  if (!isWordAboveProse && !readsAsTitle) return false;
  const couldBeItem = telling.every(
    ({ index }) => hasDigit(top.cells[index]) && !/^(19|20)\d\d\b/.test(top.cells[index]),
  );
  return !couldBeItem && !telling.every(({ index, holds }) => holds === 'numbers' && UNIT.test(row.cells[index]));
}

/** Whether a row of words differs in form from the rows below, in half of its columns or more. */
function standsOut({ cells }: Row, below: Row[]): boolean {
  const forms = [/\d/, /^\s*\p{Lu}/u, /\S \S/];
  const differs = (cell: string, index: number) =>
    forms.some((form) => !form.test(cell) && below.every((row) => form.test(row.cells[index] ?? '')));
  return below.length > 1 && !/\d/.test(cells.join('')) && 2 * cells.filter(differs).length >= cells.length;
}

/** A word and then year after year, above numbers that are not years. */
function headsYears([corner, ...cells]: string[], below: Row[]): boolean {
  const isYear = (cell = '') => /^(19|20)\d\d$/.test(cell);
  const countsUp =
    cells.length > 1 && cells.every((cell, at) => isYear(cell) && Number(cell) === Number(cells[0]) + at);
  return countsUp && !isNumeral(corner) && below.every((row) => !row.cells.slice(1).every(isYear));
}

/** Headings are not numbers, and do not come again as nodes. */
function isEdge(cells: string[], below: Row[]): boolean {
  const ends = cells.slice(0, 2);
  const recurs = below.some((row) => row.cells.slice(0, 2).some((cell) => ends.includes(cell.trim())));
  return recurs || cells.some(isNumeral);
}

export function isHeader(cells: string[], below: Row[], reading: Reading): boolean {
  const { as } = reading;
  if (findEdgeColumns(cells) || namesChosenColumns(cells, reading)) return true;
  if (as === 'graph') return !isEdge(cells, below);
  if (cells.some(isTextHeading) || isNameHeading(cells[0])) return true;
  const columns = describeColumns(below, cells);
  const above = (holds: Column['holds']) => columns.filter((each) => each.holds === holds).map((each) => each.heading);
  const [aboveNumbers, aboveLists] = [above('numbers').filter((cell) => !isMissing(cell)), above('lists')];

  if (cells[0] === '' && cells.some(isNameHeading)) return true;
  if (aboveLists.length > 0) return !aboveLists.some((cell) => parseList(cell).length > 0 || isMissing(cell));
  if (cells.every(isMissing)) return false;
  if (aboveNumbers.length === 0) {
    const isData = columns.some((each) => isLikeItsCells(each, cells.length));
    return cells.some(isKnownHeading) || (below.length + cells.length > 1 && !isData);
  }
  if (!aboveNumbers.some(isNumeral)) return true;

  // Headings that are numbers themselves: a matrix has a row too many, pandas leaves the corner empty and counts up.
  if (isMatrix(as)) return cells[0] === '' || below.length === cells.filter(isNumeral).length;
  if (cells[0] === '' && columns[0].holds === 'labels') return true;
  if (headsYears(cells, below)) return true;
  const numerals = aboveNumbers.filter(isNumeral);
  const countsUp = numerals.length > 1 && numerals.every((cell, index) => cell === String(Number(numerals[0]) + index));
  const isFraction = (cell: string) => /[.,]\d/.test(cell) && isNumeral(cell);
  const startsCount = numerals[0] === '0' || /^\d{4}$/.test(numerals[0]);
  const isNamed = cells[0] === '' || cells.some(isNameHeading);
  return countsUp && startsCount && (isNamed || below.every((row) => row.cells.some(isFraction)));
}

/** Nothing marks a header of words above more words. Tables nearly always have one, unless the row looks like data. */
function isLikeItsCells({ heading, holds, sample }: Column, width: number): boolean {
  const formOf = (cell: string) => cell.replace(/\d+/g, '0');
  const isNumbered = /^\P{L}*\d|\d{3}/u.test(heading) && (sample.length === 0 || /\d{3}|^\d/.test(sample[0]));
  if (isNumbered || /\S@\S/.test(heading) || (heading.length > LONGEST_HEADING && holds === 'prose')) return true;
  if (sample.some((cell) => formOf(cell) === formOf(heading))) return true;
  const words = heading.split(' ');
  if (words.length === 1 || words.some(isKnownHeading) || isKeyHeading(heading)) return false;
  if (holds === 'prose' && (words.length > 3 || /[.!?]$/.test(heading))) return true;
  return width === 1 && hasCapitalsOf(sample, heading);
}

/** A list of names need have no heading, and its first name then has its capitals where the others do. */
function hasCapitalsOf(names: string[], first: string): boolean {
  const forms = [/\p{L}/u, /^\p{Lu}/u, / \p{Lu}\S*$/u, /\p{Ll}/u];
  const capitalsOf = (cell: string) => forms.map((form) => form.test(cell)).join();
  return 2 * names.filter((name) => capitalsOf(name) === capitalsOf(first)).length > names.length;
}

/** Above a lone column of words, nothing tells a heading such as "Ort" from an item such as "Paris". */
export function mayBeItem([{ heading, sample }, ...others]: Column[], reading: Reading): boolean {
  const isPlainHeading = isKnownHeading(heading) || isKeyHeading(heading) || namesChosenColumns([heading], reading);
  return others.length === 0 && !isPlainHeading && hasCapitalsOf(sample, heading);
}
