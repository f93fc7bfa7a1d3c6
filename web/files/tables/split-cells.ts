// Decides what separates the cells of a text, and splits it.
import type { Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { isTextHeading, sameHeading } from './columns.js';
import { findDelimiter, NO_DELIMITER, parseCells, parseRows, previewCells } from './delimited.js';
import { isNumeral } from './numbers.js';
import type { Row } from './row.js';

export interface Cells {
  delimiter: string;
  rows: Row[];
}

/** The header of R's write.table. */
const QUOTED_HEADINGS = /^"[^"\n]*"(( "[^"\n]*")+\n|\n"[^"\n]+" ("|\S+\n))/;

export async function splitCells(text: string, reading: Reading): Promise<Cells> {
  const delimiter = await chooseDelimiter(text, reading);
  if (isFromR(text, delimiter)) return { delimiter, rows: await parseFromR(text, delimiter, reading) };
  if (delimiter !== ' ') return { delimiter, rows: await parseRows(text, delimiter, reading.pace) };

  // Among word vectors, a quotation mark is a word.
  const { rows } = /^"[^"\n]+" /m.test(text.slice(0, 10_000))
    ? { rows: await parseRows(text, delimiter, reading.pace) }
    : await parseCells(text, { delimiter, fastMode: true }, reading.pace);
  // A published edge list opens with comments, which have more words than its rows have cells.
  const isComment = ({ cells }: Row) => reading.as === 'graph' && /^[#%]$/.test(cells[0]);
  return { delimiter, rows: rows.filter((row) => !isComment(row)).map((row) => row.withCells(filled(row.cells))) };
}

const isFromR = (text: string, delimiter: string) =>
  delimiter === ' '
    ? QUOTED_HEADINGS.test(text)
    : delimiter === '\t' && /^"[^\n]*"\n"1"\t/.test(text) && !text.includes('""');

/** R puts a backslash before a quotation mark within a cell, and no heading above its row names. */
async function parseFromR(text: string, delimiter: string, { pace }: Reading): Promise<Row[]> {
  const rows = await parseRows(text.replaceAll('\\"', '""'), delimiter, pace);
  if (rows[1]?.cells.length === rows[0].cells.length + 1) rows[0].cells.unshift('');
  return rows;
}

/** Spaces that line up columns come in runs. */
const filled = (cells: string[]) => cells.filter((cell) => !isBlank(cell));

export async function chooseDelimiter(text: string, { as, column }: Reading): Promise<string> {
  if (QUOTED_HEADINGS.test(text)) return ' ';
  // Under a lone heading, commas belong to the text.
  const firstLine = /\S.*/.exec(text)?.[0] ?? '';
  if (isTextHeading(firstLine) || (column !== undefined && sameHeading(firstLine, column))) return NO_DELIMITER;
  const delimiter = await findDelimiter(text);
  if (delimiter !== NO_DELIMITER && delimiter !== ',') return delimiter;

  // NumPy and MATLAB put spaces between numbers. The preview's last row may be cut short.
  const lines = (await previewCells(text, { delimiter: ' ', fastMode: true })).slice(-3).map(filled);
  const countNumbers = (cells: string[]) => cells.length - 1 - cells.findLastIndex((cell) => !isSpacedNumber(cell));
  const isSpaced = (cells: string[]) =>
    delimiter === ','
      ? countNumbers(cells) >= Math.max(2, cells.length - 1) && cells.slice(-2).every((cell) => cell.includes(','))
      : cells.length > 1 && (as === 'graph' || countNumbers(cells) >= countAfterName(cells));
  return lines.slice(-2).some(isSpaced) && lines.at(-1)?.length !== 1 ? ' ' : delimiter;
}

const isSpacedNumber = (cell: string) => (isNumeral(cell) && !cell.endsWith(',')) || /^(NA|NaN|nan)$/.test(cell);

/** A name is one word, or several in quotation marks. */
function countAfterName(cells: string[]): number {
  const end = cells[0].startsWith('"') ? cells.findIndex((cell) => cell.endsWith('"')) : 0;
  return Math.max(1, cells.length - 1 - end);
}
