// Decides what separates the cells of a text, and reads it as a table.
import { checkLimit, LIMITS } from '../../common/limits.js';
import { commonest } from '../common/commonest.js';
import { FILE_LIMITS } from '../common/limits.js';
import type { Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { findEdgeColumns, isKnownHeading, isTextHeading, sameHeading } from './columns.js';
import { DELIMITER_LINE, loadPapa, parseRows } from './delimited.js';
import { isNumeral } from './numbers.js';
import { findTable, type Table } from './table.js';

/** In order of preference: beside semicolons or tabs, commas are likely to be decimal marks. */
const DELIMITERS = ['\t', ';', ',', '|'];
/** Decoded text never holds this character, so it keeps each line whole. */
const NO_DELIMITER = '\0';
const PREVIEW = { rows: 50, characters: 500_000 };
/** The header of R's write.table. */
const QUOTED_HEADINGS = /^"[^"\n]*"(( "[^"\n]*")+\n|\n"[^"\n]+" ("|\S+\n))/;

export async function parseTable(text: string, delimiter: string, reading: Reading): Promise<Table> {
  await checkRowCount(text, delimiter, reading);
  const isFromR =
    /\s/.test(delimiter) && (QUOTED_HEADINGS.test(text) || (/^"[^\n]*"\n"1"\t/.test(text) && !text.includes('""')));
  if (isFromR) {
    // R puts a backslash before a quotation mark within a cell, and no heading above its row names.
    const rows = await parseRows(text.replaceAll('\\"', '""'), delimiter, reading.pace);
    if (rows[1]?.cells.length === rows[0].cells.length + 1) rows[0].cells.unshift('');
    return findTable(rows, delimiter, reading);
  }
  if (delimiter !== ' ') return findTable(await parseRows(text, delimiter, reading.pace), delimiter, reading);
  // Among word vectors, a quotation mark is a word.
  const isQuoted = /^"[^"\n]+" /m.test(text.slice(0, PREVIEW.characters));
  const rows = await parseRows(text, ' ', reading.pace, isQuoted ? undefined : true);
  // A published edge list opens with comments, which have more words than its rows have cells.
  const kept = rows.filter(({ cells }) => reading.as !== 'graph' || !/^[#%]$/.test(cells[0]));
  const lined = kept.map((row) => row.withCells(filled(row.cells)));
  return findTable(lined, ' ', reading);
}

/** Counting lines takes a small part of the time and memory that parsing them would. */
async function checkRowCount(text: string, delimiter: string, { as }: Reading): Promise<void> {
  const isGraph = as ? as === 'graph' : (await preview(text, delimiter)).some(findEdgeColumns);
  const limit = isGraph ? LIMITS.edges : LIMITS.records;
  if (text.length < 2 * limit) return;
  const filledLine = /(?:[^\s,;|"]|"[^"]*")[^\n"]*(?:"[^"]*"[^\n"]*)*/g;
  let count = 0;
  while (count <= limit + FILE_LIMITS.titles && filledLine.test(text)) count++;
  if (count > limit + FILE_LIMITS.titles) checkLimit('It', count, 'rows or more', limit, 'Split it into smaller sets.');
}

/** The first rows that are not empty. */
async function preview(text: string, delimiter: string, fastMode?: true): Promise<string[][]> {
  const settings = { delimiter, fastMode, newline: '\n', preview: PREVIEW.rows, skipEmptyLines: 'greedy' } as const;
  return (await loadPapa()).parse<string[]>(text.slice(0, PREVIEW.characters), settings).data;
}

/** The delimiter that gives the most rows one width. Papa Parse's own guess is misled by titles and decimal commas. */
export async function findDelimiter(text: string): Promise<string> {
  const stated = DELIMITER_LINE.exec(text);
  if (stated) return stated[1];
  let best = { delimiter: NO_DELIMITER, share: 0 };
  for (const delimiter of DELIMITERS) {
    const widths = (await preview(text, delimiter)).map((cells) => cells.length);
    const width = commonest(widths);
    const share = widths.filter((each) => each === width).length / widths.length;
    if (width > 1 && share > best.share) best = { delimiter, share };
  }
  return best.delimiter;
}

export async function chooseDelimiter(text: string, { as, column }: Reading): Promise<string> {
  if (QUOTED_HEADINGS.test(text)) return ' ';
  // Under a lone heading, commas belong to the text.
  const firstLine = /\S.*/.exec(text)?.[0] ?? '';
  if (isTextHeading(firstLine) || (column !== undefined && sameHeading(firstLine, column))) return NO_DELIMITER;
  const delimiter = await findDelimiter(text);
  if (delimiter !== NO_DELIMITER && delimiter !== ',') return delimiter;
  if (delimiter === ',' && isOneColumn(await preview(text, ','))) return NO_DELIMITER;

  // NumPy and MATLAB put spaces between numbers. The preview's last row may be cut short.
  const all = (await preview(text, ' ', true)).map(filled);
  const lines = all.slice(-3);
  const countNumbers = (cells: string[]) => cells.length - 1 - cells.findLastIndex((cell) => !isSpacedNumber(cell));
  const isSpaced = (cells: string[]) =>
    delimiter === ','
      ? countNumbers(cells) >= Math.max(2, cells.length - 1) && cells.slice(-2).every((cell) => cell.includes(','))
      : cells.length > 1 && (as === 'graph' || countNumbers(cells) >= Math.max(as ? 1 : 2, cells.length - 1));
  // Telephone numbers have spaces too.
  const isList = as !== 'graph' && all.slice(1).every((cells) => /^(\+?\d+( \d{2,4})+)$/.test(cells.join(' ')));
  if (isList && (all[0]?.length === 1 || /^(0\d|\+)/.test(lines[0]?.[0] ?? ''))) return delimiter;
  return lines.slice(-2).some(isSpaced) && lines.at(-1)?.length !== 1 ? ' ' : delimiter;
}

/** In a list of sentences, or of names such as "Smith, Ann", a space follows each comma, and some lines have fewer. */
const isOneColumn = (rows: string[][]) =>
  rows.some((cells) => cells.length !== rows[0].length) &&
  rows.every((cells) => cells.slice(1).every((cell) => /^ +\D/.test(cell))) &&
  !rows.slice(0, 2).some((cells) => cells.length > 1 && cells.some(isKnownHeading));

/** Spaces that line up columns come in runs. */
const filled = (cells: string[]) => cells.filter((cell) => !isBlank(cell));

const isSpacedNumber = (cell: string) => (isNumeral(cell) && !cell.endsWith(',')) || /^(NA|NaN|nan)$/.test(cell);
