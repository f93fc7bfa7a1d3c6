import { CONFIDENCE_DECIMALS, type OutputColumn, type Value } from './columns.js';

/** Nearly every cell is like this, and needs no more work. */
const PLAIN = /^(\w[\w ./-]*\w|\w?)$/;
const NEGATIVE_NUMBER = /^-\p{Sc}?\d[\d.,]*(e[-+]?\d+|\s?\p{Sc})?$/iu;
/** Some spreadsheets also start a new cell at a semicolon or a tab. */
const NEEDS_QUOTES = /[",;\t\r\n\ufeff]|^ | $/;
/** Leading apostrophes count too, so that no name can be taken for the escaped form of another. This is stored. */
const FORMULA = /^['\s]*[=+\-@\t\r\n]/;

export const unescapeName = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;

/** CSV in which a spreadsheet finds no formula. */
export function writeCsv<Row>(rows: Row[], columns: OutputColumn<Row>[]): string {
  const header = columns.map(({ heading, holds }) => quoted(heading, holds)).join(',');
  // Line by line, because Papa Parse's writer holds several copies of every cell.
  const lines = rows.map((row) => columns.map(({ cell, holds }) => quoted(cell(row), holds)).join(','));
  return [header, ...lines, ''].join('\n');
}

function quoted(value: Value, holds: OutputColumn<unknown>['holds']): string {
  if (holds === 'confidence' && typeof value === 'number') return value.toFixed(CONFIDENCE_DECIMALS);
  const cell = String(value ?? '');
  if (PLAIN.test(cell)) return cell;
  const text = FORMULA.test(cell) && !(holds === 'data' && NEGATIVE_NUMBER.test(cell)) ? `'${cell}` : cell;
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
