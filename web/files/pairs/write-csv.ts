import { escapeName } from './cells.js';

/** Nearly every cell is like this, and needs no more work. */
const PLAIN = /^(\w[\w ./-]*\w|\w?)$/;
const NEGATIVE_NUMBER = /^-\p{Sc}?\d[\d.,]*(e[-+]?\d+|\s?\p{Sc})?$/iu;
/** Some spreadsheets also start a new cell at a semicolon or a tab. */
const NEEDS_QUOTES = /[",;\t\r\n\ufeff]|^ | $/;

/** CSV in which a spreadsheet finds no formula. Only from the column `firstOfData` on is a negative number left as one. */
export async function writeCsv(rows: Iterable<string[]>, firstOfData = Infinity): Promise<string> {
  function write(cell: string, column: number): string {
    if (PLAIN.test(cell)) return cell;
    const text = column >= firstOfData && NEGATIVE_NUMBER.test(cell) ? cell : escapeName(cell);
    return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  // Line by line, because Papa Parse's writer holds several copies of every cell.
  return [...Array.from(rows, (row) => row.map(write).join(',')), ''].join('\n');
}
