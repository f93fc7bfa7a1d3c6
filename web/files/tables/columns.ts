// What a column's heading and cells say about its part in a table.
import { commonest } from '../common/commonest.js';
import { makeUnique } from '../common/names.js';
import { quote } from '../common/problems.js';
import { isMissing, isNumeral } from './numbers.js';
import type { Row } from './row.js';
import { parseList } from './vector-cells.js';

export const SAMPLE_ROWS = 200;
/** Cells of this average length are text to match, not names or labels. */
const PROSE_LENGTH = 25;
/** Too long for a number to hold exactly, and so an id. */
const LONG_INTEGER = /^\s*\d{16,}\s*$/;
const NAME_HEADING = /^(_?id|.+[ _]id|name|key|label|file|file[ _]?name|path|title|item|index|unnamed: 0)$/i;
const TEXT_HEADING = /^(text|body|contents?|document|sentence|paragraph|passage|abstract)$/i;
/** Such as "SKU", "Order No.", "ProductID" and "Artikelnummer". It may also head a measure, as "Mach number" does. */
const KEY_HEADING = /(^|[ _.-])(id|[gu]uid|identifier|sku|ean|isbn|no|nr|number|key|code)\.?$|nummer$|^id[ _.-]/i;
/** Such as "x", "e0", "PC2" and "dim_7", or none. */
const AXIS_HEADING = /^([a-z]?|.*\d)$/i;
const END_HEADINGS = [
  ['source', 'target'],
  ['from', 'to'],
  ['src', 'dst'],
  ['node1', 'node2'],
];

export const isNameHeading = (heading: string): boolean => NAME_HEADING.test(heading.trim());

export const isTextHeading = (heading: string): boolean => TEXT_HEADING.test(heading.trim());

export const isKeyHeading = (heading: string): boolean => KEY_HEADING.test(heading.replace(/([a-z])([A-Z])/g, '$1 $2'));

export const isAxisHeading = (heading: string): boolean => AXIS_HEADING.test(heading);

export const isKnownHeading = (heading: string): boolean =>
  heading.length < PROSE_LENGTH &&
  (isNameHeading(heading) || isTextHeading(heading) || /^description$|[a-z]I[dD]$/.test(heading));

const plainHeading = (heading: string) => heading.trim().normalize().toLowerCase();

export const sameHeading = (first: string, second: string): boolean => plainHeading(first) === plainHeading(second);

/** The first row that has all the `wanted` headings, in lower case, and the rows below it. */
export function underHeadings(rows: Row[], wanted: string[]): { headings: string[]; body: Row[] } | undefined {
  const at = rows.findIndex(({ cells }) => wanted.every((heading) => cells.some((cell) => sameHeading(cell, heading))));
  return at < 0 ? undefined : { headings: rows[at].cells.map(plainHeading), body: rows.slice(at + 1) };
}

export interface Column {
  index: number;
  /** Empty if it has none. */
  heading: string;
  /** What callers know it by, such as "column 3" or "tag (2)". */
  name: string;
  holds: 'numbers' | 'lists' | 'labels' | 'prose' | 'nothing';
  /** Its first cells that are not missing. */
  sample: string[];
}

export const columnName = ({ heading, index }: Column): string => `column ${heading ? quote(heading) : index + 1}`;

export const cellOf = ({ cells }: Row, { index }: Column): string => cells[index]?.trim() ?? '';

/** Dates, amounts and codes have letters too, but few beside their digits. */
export function isText({ heading, holds, sample }: Column): boolean {
  if (holds !== 'labels' && holds !== 'prose') return false;
  const count = (pattern: RegExp) => sample.join('').match(pattern)?.length ?? 0;
  return isTextHeading(heading) || count(/\p{L}/gu) > 2 * count(/\d/g);
}

export function describeColumns(rows: Row[], header: string[]): Column[] {
  const names = makeUnique(header.map((heading, index) => heading || `column ${index + 1}`));
  return header.map((heading, index) => {
    const sample: string[] = [];
    for (let at = 0; at < rows.length && sample.length < SAMPLE_ROWS; at++) {
      const cell = rows[at].cells[index];
      if (cell && !isMissing(cell)) sample.push(cell.trim());
    }
    return { index, heading, name: names[index], holds: describeCells(sample), sample };
  });
}

export const usualListLength = (cells: string[]): number => commonest(cells.map((cell) => parseList(cell).length));

function describeCells(cells: string[]): Column['holds'] {
  if (cells.length === 0) return 'nothing';
  const mostly = (is: (cell: string) => boolean) => 2 * cells.filter(is).length >= cells.length;
  if (mostly(isNumeral)) return mostly((cell) => LONG_INTEGER.test(cell)) ? 'labels' : 'numbers';
  // Lists of tags and tokens are whole numbers, and differ in length.
  const length = usualListLength(cells);
  const fits = (cell: string) => parseList(cell).length === length;
  if (length > 0 && (cells.every(fits) || mostly((cell) => fits(cell) && cell.includes('.')))) return 'lists';
  const isLong = cells.reduce((sum, { length }) => sum + length, 0) >= PROSE_LENGTH * cells.length;
  // Long names, such as paths and barcodes, are ASCII without spaces.
  return isLong && cells.some((cell) => /[^!-~]/.test(cell)) ? 'prose' : 'labels';
}

export function findEdgeColumns(header: string[] = []): { ends: number[]; weight?: number } | undefined {
  const find = (wanted: string) => header.findIndex((heading) => sameHeading(heading.replace(/[ _]/, ''), wanted));
  const ends = END_HEADINGS.map((pair) => pair.map(find)).find((found) => !found.includes(-1));
  const weight = ['weight', 'weights'].map(find).find((index) => index >= 0);
  return ends && { ends, weight };
}
