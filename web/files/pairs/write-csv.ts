import { loadPapa } from '../tables/delimited.js';
import { escapeName } from './cells.js';

/** CSV in which a spreadsheet finds no formula. A negative number would become text, like a name that starts so. */
export async function writeCsv(rows: string[][]): Promise<string> {
  // Some spreadsheets also start a new cell at a semicolon or a tab.
  const quotes = (cell: string) => /[;\t]/.test(cell);
  const escaped = rows.map((row) => row.map(escapeName));
  return `${(await loadPapa()).unparse(escaped, { newline: '\n', quotes })}\n`;
}
