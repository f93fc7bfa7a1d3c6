// Two stray quotation marks, rows apart, make valid CSV: one cell that holds all the rows between them.
import { isBlank } from '../common/text.js';
import { isCode } from './numbers.js';
import type { Row } from './row.js';

const SAMPLE_ROWS = 50;

const stemOf = (code: string) => code.replace(/\d+/g, '#');

const numberIn = (code: string) => BigInt(code.replace(/\D/g, '').slice(0, 40));

const countUp = (codes: string[]) =>
  codes.every(
    (code, at) =>
      isCode(code) && (at === 0 || (stemOf(code) === stemOf(codes[0]) && numberIn(code) > numberIn(codes[at - 1]))),
  );

const hasLines = ({ cells }: Row) => cells.some((cell) => cell.includes('\n'));

/** The first row whose lines would each be a row of the table, had its quotation marks been text. */
export function findSwallowingRow(rows: Row[], delimiter: string): Row | undefined {
  if (!rows.some(hasLines)) return undefined;
  const sample = rows.slice(1, SAMPLE_ROWS);
  const indices = sample[0]?.cells.map((_, index) => index) ?? [];
  const columnOf = (index: number) => sample.map(({ cells }) => cells[index] ?? '');
  const coded = indices.filter((index) => columnOf(index).every(isCode));
  const numbered = coded.find((index) => countUp(columnOf(index)));

  function swallows(row: Row, at: number): boolean {
    const lines = row.cells
      .join(delimiter)
      .split('\n')
      .map((line) => line.split(delimiter));
    const { length } = row.cells;
    const fits = (cells: string[]) =>
      (delimiter === '\t' ? cells.length === (rows[at - 1] ?? row).cells.length : cells.length >= length) &&
      coded.every((index) => isCode(cells[index]));
    if (length < 2 || !lines.every(fits)) return false;
    // Commas and line ends are common in a real cell. Tabs are not.
    if (numbered === undefined) return delimiter === '\t' && (coded.length > 0 || !lines.flat().some(isBlank));
    const codes = lines.map((cells) => cells[numbered]);
    const next = rows[at + 1]?.cells[numbered];
    if (next !== undefined && isCode(next)) return countUp([...codes, next]);
    return countUp(codes) && (codes.length > 2 || numberIn(codes[1]) === numberIn(codes[0]) + 1n);
  }

  // One real cell of several lines shows that the file's writer quotes its cells.
  const spanning = rows.flatMap((row, at) => (hasLines(row) ? [at] : []));
  return spanning.every((at) => swallows(rows[at], at)) ? rows[spanning[0]] : undefined;
}
