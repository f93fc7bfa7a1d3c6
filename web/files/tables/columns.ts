// What a column's heading and cells say about its part in a table.
import type { Row } from './delimited.js';
import { isMissing, isNumeral } from './numbers.js';

const SAMPLE_ROWS = 200;
/** Cells of this average length are text to match, not names or labels. */
const PROSE_LENGTH = 25;
const NAME_HEADING = /^(_?id|.+[ _]id|name|key|label|file|file[ _]?name|path|title|item|index|unnamed: 0)$/i;
const TEXT_HEADING = /^(text|body|contents?|document|sentence|paragraph|passage|abstract)$/i;

export const isNameHeading = (heading: string): boolean => NAME_HEADING.test(heading.trim());

export const isTextHeading = (heading: string): boolean => TEXT_HEADING.test(heading.trim());

export const sameHeading = (first: string, second: string): boolean =>
  first.trim().normalize().toLowerCase() === second.trim().normalize().toLowerCase();

export interface Column {
  index: number;
  holds: 'numbers' | 'labels' | 'prose' | 'nothing';
}

export function describeColumns(rows: Row[], width: number): Column[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  return Array.from({ length: width }, (_, index): Column => {
    const cells = sample.map(({ cells }) => cells[index] ?? '').filter((cell) => !isMissing(cell));
    if (cells.length === 0) return { index, holds: 'nothing' };
    if (2 * cells.filter(isNumeral).length >= cells.length) return { index, holds: 'numbers' };
    const isLong = cells.join('').length >= PROSE_LENGTH * cells.length;
    // Long names, such as paths and barcodes, are ASCII without spaces.
    return { index, holds: isLong && cells.some((cell) => /[^!-~]/.test(cell.trim())) ? 'prose' : 'labels' };
  });
}

/** The column that is headed as names, or else the first that holds labels. */
export function findNameColumn(header: string[] | undefined, columns: Column[]): Column | undefined {
  const filled = columns.filter(({ holds }) => holds !== 'nothing');
  return (
    filled.find(({ index, holds }) => header && isNameHeading(header[index]) && (index === 0 || holds !== 'numbers')) ??
    filled.find(({ index }) => index === 0 && header?.[0].trim() === '') ??
    filled.find(({ index }) => header && isNameHeading(header[index])) ??
    filled.find(({ holds }) => holds === 'labels')
  );
}

export function labelOf(row: Row, position: number, names: Column | undefined): string {
  return (names && row.cells[names.index]?.trim()) || `item ${position + 1}`;
}
