import { escapeName } from './cells.js';

const NEGATIVE_NUMBER = /^-\d[\d.,]*(e[-+]?\d+)?$/i;
/** Some spreadsheets also start a new cell at a semicolon or a tab. */
const NEEDS_QUOTES = /[",;\t\r\n\ufeff]|^ | $/;

/** CSV in which a spreadsheet finds no formula. Only from the column `firstOfData` on is a negative number left as one. */
export async function writeCsv(rows: Iterable<string[]>, firstOfData = Infinity): Promise<string> {
  function write(cell: string, column: number): string {
    const text = column >= firstOfData && NEGATIVE_NUMBER.test(cell) ? cell : escapeName(cell);
    return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  // Line by line, because Papa Parse's writer holds several copies of every cell.
  return [...Array.from(rows, (row) => row.map(write).join(',')), ''].join('\n');
}
