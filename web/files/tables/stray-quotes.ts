// Two stray quotation marks, rows apart, make valid CSV: one cell that holds all the rows between them.
import type { Row } from './row.js';

const SAMPLE_ROWS = 50;

const isCode = (cell = '') => /^\S*\d\S*$/.test(cell);

const numberIn = (cell = '') => Number(/\d+/.exec(cell)?.[0]);

/** The first row whose lines would each be a row of the table, had its quotation marks been text. */
export function findSwallowingRow(rows: Row[], delimiter: string): Row | undefined {
  const hasLines = ({ cells }: Row) => cells.some((cell) => cell.includes('\n'));
  const plain = rows.slice(1, SAMPLE_ROWS).filter((row) => !hasLines(row));
  const holdsCodes = (index: number) => plain.length > 0 && plain.every(({ cells }) => isCode(cells[index]));

  return rows.find((row, at) => {
    if (!hasLines(row)) return false;
    const lines = row.cells
      .join(delimiter)
      .split('\n')
      .map((line) => line.split(delimiter));
    // Commas and line ends are common in a real cell, so there the rows must also go on with the table's numbering.
    if (delimiter !== '\t') return continuesNumbering(lines, rows[at + 1], row.cells.length);
    const { length } = (rows[at - 1] ?? rows[at + 1] ?? { cells: lines[0] }).cells;
    const fits = (cells: string[]) =>
      cells.length === length && cells.every((cell, index) => isCode(cell) || !holdsCodes(index));
    return length > 1 && lines.every(fits);
  });
}

function continuesNumbering(lines: string[][], next: Row | undefined, width: number): boolean {
  if (width < 2 || lines.some((cells) => cells.length < width || /^\s/.test(cells[1]))) return false;
  const ids = [...lines, ...(next ? [next.cells] : [])].map(([id]) => id);
  const stem = (id: string) => id.replace(/\d+/, '#');
  return ids.every(
    (id, at) => isCode(id) && stem(id) === stem(ids[0]) && (at === 0 || numberIn(id) > numberIn(ids[at - 1])),
  );
}
