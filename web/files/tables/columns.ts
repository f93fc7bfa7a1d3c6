// What a column's heading and cells say about its part in a table.
import { quote } from '../common/problems.js';
import type { Row } from './delimited.js';
import { isMissing, isNumeral } from './numbers.js';

const SAMPLE_ROWS = 200;
/** Cells of this average length are text to match, not names or labels. */
const PROSE_LENGTH = 25;
const NAME_HEADING = /^(_?id|.+[ _]id|name|key|label|file|file[ _]?name|path|title|item|index|unnamed: 0)$/i;
const TEXT_HEADING = /^(text|body|contents?|document|sentence|paragraph|passage|abstract)$/i;
const ID_HEADING = /^(_?id|uu?id|guid|key|identifier)$/i;
/** Such as "product_id" and "ProductID", but not "paid". */
const QUALIFIED_ID_HEADING = /[ _.-](id|Id|ID)$|[a-z](Id|ID)$/;
/** What pandas, R and spreadsheets put above row numbers. */
const INDEX_HEADING = /^(|#|index|row|unnamed: 0)$/i;
const END_HEADINGS = [
  ['source', 'target'],
  ['from', 'to'],
];

export const isNameHeading = (heading: string): boolean => NAME_HEADING.test(heading.trim());

export const isTextHeading = (heading: string): boolean => TEXT_HEADING.test(heading.trim());

export const sameHeading = (first: string, second: string): boolean =>
  first.trim().normalize().toLowerCase() === second.trim().normalize().toLowerCase();

export const isTotal = (cell: string): boolean => /^\s*(grand )?totals?:?\s*$/i.test(cell);

export const columnName = (header: string[] | undefined, index: number): string =>
  `column ${header?.[index] ? quote(header[index]) : index + 1}`;

export interface Column {
  index: number;
  holds: 'numbers' | 'labels' | 'prose' | 'nothing';
}

export const isWordy = ({ holds }: Column): boolean => holds === 'prose' || holds === 'labels';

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

/** The column of ids, and then any that numbers the rows. Either could give the answer away. */
export function findIdColumns(table: { header?: string[]; rows: Row[]; columns: Column[] }): Column[] {
  const { header, rows, columns } = table;
  if (!header) return [];
  const headed = (heading: RegExp) =>
    columns.filter(({ index, holds }) => holds !== 'nothing' && heading.test(header[index]));
  // A "category_id" repeats, and is evidence like any other column.
  const isUnique = ({ index }: Column) => new Set(rows.map(({ cells }) => cells[index])).size === rows.length;
  const id = headed(ID_HEADING)[0] ?? headed(QUALIFIED_ID_HEADING).find(isUnique);
  const counters = headed(INDEX_HEADING).filter(({ index }) => index === 0);
  return id ? [id, ...counters] : counters;
}

/** The columns that records would use, beyond those in `used`. */
export function unusedColumns(table: Parameters<typeof findIdColumns>[0], used: (Column | undefined)[]): string[] {
  const spent = [...used, ...findIdColumns(table)];
  return table.columns
    .filter((column) => column.holds !== 'nothing' && !spent.includes(column))
    .map(({ index }) => table.header?.[index] || `column ${index + 1}`);
}

export function findEdgeColumns(header: string[] = []): { ends: number[]; weight?: number } | undefined {
  const find = (wanted: string) => header.findIndex((heading) => sameHeading(heading, wanted));
  const ends = END_HEADINGS.map((pair) => pair.map(find)).find((found) => !found.includes(-1));
  const weight = ['weight', 'weights'].map(find).find((index) => index >= 0);
  return ends && { ends, weight };
}

export function labelOf(row: Row, position: number, names: Column | undefined): string {
  return (names && row.cells[names.index]?.trim()) || `item ${position + 1}`;
}
