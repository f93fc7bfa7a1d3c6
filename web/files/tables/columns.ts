// What a column's heading and cells say about its part in a table.
import { quote } from '../common/problems.js';
import { isMissing, isNumeral } from './numbers.js';
import type { Row } from './row.js';
import { isList } from './vector-cells.js';

export const SAMPLE_ROWS = 200;
/** Cells of this average length are text to match, not names or labels. */
const PROSE_LENGTH = 25;
/** Too long for a number to hold exactly, and so an id. */
const LONG_INTEGER = /^\s*\d{16,}\s*$/;
const NAME_HEADING = /^(_?id|.+[ _]id|name|key|label|file|file[ _]?name|path|title|item|index|unnamed: 0)$/i;
const TEXT_HEADING = /^(text|body|contents?|document|sentence|paragraph|passage|abstract)$/i;
const DESCRIPTION_HEADING = /descri|beschreibung|summary|review/i;
const ID_HEADING = /^(_?id|uu?id|guid|key|identifier)$/i;
/** Such as "product_id", "ProductID" and "id_product", but not "paid". */
const QUALIFIED_ID_HEADING = /[ _.-](id|Id|ID)$|[a-z](Id|ID)$|^(id|Id|ID)[ _.-]\p{L}/u;
const JOINED_ID_HEADING = /^(product|item|user|customer|order|sample|record|row|doc|post|patient|object)id$/i;
const END_HEADINGS = [
  ['source', 'target'],
  ['from', 'to'],
];

export const isNameHeading = (heading: string): boolean => NAME_HEADING.test(heading.trim());

export const isTextHeading = (heading: string): boolean => TEXT_HEADING.test(heading.trim());

export const isDescriptionHeading = (heading: string): boolean => DESCRIPTION_HEADING.test(heading);

export const isIdHeading = (heading: string): boolean => ID_HEADING.test(heading.trim());

export const isQualifiedIdHeading = (heading: string): boolean =>
  QUALIFIED_ID_HEADING.test(heading) || JOINED_ID_HEADING.test(heading);

export const isKnownHeading = (heading: string): boolean =>
  heading.length < PROSE_LENGTH &&
  ([isNameHeading, isTextHeading, isIdHeading, isQualifiedIdHeading].some((is) => is(heading)) ||
    /^description$/i.test(heading));

export const sameHeading = (first: string, second: string): boolean =>
  first.trim().normalize().toLowerCase() === second.trim().normalize().toLowerCase();

export const columnName = (header: string[] | undefined, index: number): string =>
  `column ${header?.[index] ? quote(header[index]) : index + 1}`;

export interface Column {
  index: number;
  holds: 'numbers' | 'lists' | 'labels' | 'prose' | 'nothing';
}

export interface Columns {
  header?: string[];
  rows: Row[];
  columns: Column[];
  /** What the caller named. */
  chosen?: { id?: Column | false; used?: Column[] };
}

export const isWordy = ({ holds }: Column): boolean => holds === 'prose' || holds === 'labels';

export function describeColumns(rows: Row[], width: number): Column[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const filledIn = (some: Row[], index: number) =>
    some.map(({ cells }) => cells[index] ?? '').filter((cell) => !isMissing(cell));
  return Array.from({ length: width }, (_, index): Column => {
    const early = filledIn(sample, index);
    return { index, holds: describeCells(early.length > 0 ? early : filledIn(rows, index).slice(0, SAMPLE_ROWS)) };
  });
}

function describeCells(cells: string[]): Column['holds'] {
  if (cells.length === 0) return 'nothing';
  const mostly = (is: (cell: string) => boolean) => 2 * cells.filter(is).length >= cells.length;
  if (mostly(isNumeral)) return mostly((cell) => LONG_INTEGER.test(cell)) ? 'labels' : 'numbers';
  if (mostly(isList)) return 'lists';
  const isLong = cells.reduce((sum, { length }) => sum + length, 0) >= PROSE_LENGTH * cells.length;
  // Long names, such as paths and barcodes, are ASCII without spaces.
  return isLong && cells.some((cell) => /[^!-~]/.test(cell.trim())) ? 'prose' : 'labels';
}

export function findEdgeColumns(header: string[] = []): { ends: number[]; weight?: number } | undefined {
  const find = (wanted: string) => header.findIndex((heading) => sameHeading(heading, wanted));
  const ends = END_HEADINGS.map((pair) => pair.map(find)).find((found) => !found.includes(-1));
  const weight = ['weight', 'weights'].map(find).find((index) => index >= 0);
  return ends && { ends, weight };
}
