import { loadPapa } from '../tables/delimited.js';
import { escapeName } from './cells.js';

const NEGATIVE_NUMBER = /^-\d[\d.,]*(e[-+]?\d+)?$/i;

/** CSV in which a spreadsheet finds no formula. Only from the column `firstOfData` on is a negative number left as one. */
export async function writeCsv(rows: string[][], firstOfData = Infinity): Promise<string> {
  // Some spreadsheets also start a new cell at a semicolon or a tab.
  const quotes = (cell: string) => /[;\t]/.test(cell);
  const escaped = rows.map((row) =>
    row.map((cell, column) => (column >= firstOfData && NEGATIVE_NUMBER.test(cell) ? cell : escapeName(cell))),
  );
  return `${(await loadPapa()).unparse(escaped, { newline: '\n', quotes })}\n`;
}
