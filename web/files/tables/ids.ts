// The column that names a table's rows, and those that are kept from the matcher.
import { type Column, cellOf, isAxisHeading, isKeyHeading, isNameHeading, isText, isTextHeading } from './columns.js';
import type { Row } from './row.js';

/** What pandas, R and spreadsheets put above row numbers. */
const INDEX_HEADING = /^(#|index|row)$/i;
const PRICE_HEADING = /price|cost|amount|total|preis|prix|precio/i;
/** Such as "S-73", "b000jz4hqo" or a UUID, but no date, time, amount or measure. */
const CODE = /^(?=.*\d)(\p{L}[\p{L}\d_/#-]*|(?=.*\p{L}.*\d)[\p{L}\d]{6,}|[\da-f]{8}(-[\da-f]+){4})$/iu;
const COMPACT_DATE = /^(19|20)\d\d[01]\d[0-3]\d$/;
const LONGEST_NAME = 60;
const LEAST_DISTINCT_NAMES = 0.75;

/**
 * A table's own numbering, which could give the answer away. Any other key stays evidence: an EAN or an account
 * number that both tables hold is the best there is.
 */
export function isOwnId(column: Column, { hasHeader, rows }: { hasHeader: boolean; rows: Row[] }): boolean {
  const { heading, holds, index } = column;
  if (heading === '') return hasHeader && index === 0 && !isText(column);
  if (/^_?id$/i.test(heading)) return true;
  if (holds !== 'numbers') return false;
  // The index of two frames that were joined starts again. A row of seats, or a UV index, that repeats is a fact.
  return /^unnamed: 0$/i.test(heading) || (INDEX_HEADING.test(heading) && allDiffer(column, rows));
}

/** Whether distinct names are one word with a run of numbers, in any order, as "n0" to "n99" are. */
export function isNumbering(names: string[]): boolean {
  const stem = names[0].replace(/\d+$/, '');
  let [least, most] = [Infinity, 0];
  for (const name of names) {
    const number = name.startsWith(stem) ? name.slice(stem.length) : '';
    if (!/^\d{1,15}$/.test(number)) return false;
    [least, most] = [Math.min(least, Number(number)), Math.max(most, Number(number))];
  }
  return most - least < 2 * names.length;
}

export const countsUp = ({ sample }: Column): boolean =>
  isNumbering(sample) &&
  sample.map((cell) => Number(/\d+$/.exec(cell))).every((number, at, all) => number === all[0] + at);

function looksLikeKey(column: Column): boolean {
  const { heading, holds, sample, index } = column;
  const all = (pattern: RegExp) => sample.every((cell) => pattern.test(cell));
  if (holds === 'nothing' || holds === 'lists' || isTextHeading(heading) || PRICE_HEADING.test(heading)) return false;
  if (isKeyHeading(heading)) return holds === 'numbers' ? all(/^\d+([.,]0+)?$/) : all(/^\S+$/);
  if (holds === 'numbers' && isNameHeading(heading)) return all(/^\w+$/);
  if (!all(/^\d+$/)) return all(/^\S+$/) && 4 * sample.filter((cell) => CODE.test(cell)).length >= 3 * sample.length;
  if (holds === 'labels' || sample.some((cell) => /^0\d/.test(cell))) return true;
  if (isAxisHeading(heading) || all(COMPACT_DATE)) return false;
  if (sample.length > 2 && countsUp(column)) return true;
  // Serial numbers are all of one length, and unlike prices and salaries they are not round.
  const { length } = sample[0];
  return all(new RegExp(`^\\d{${length}}$`)) && length >= (index === 0 ? 4 : 7) && !all(/(0|99)$/);
}

/** Blank cells apart. */
function allDiffer(column: Column, rows: Row[]): boolean {
  const seen = new Set<string>();
  return rows.every((row) => cellOf(row, column) === '' || seen.size < seen.add(cellOf(row, column)).size);
}

export const isKey = (column: Column, rows: Row[]): boolean =>
  looksLikeKey(column) && allDiffer(column, rows) && rows.every((row) => cellOf(row, column) !== '');

const couldName = ({ heading, holds, sample }: Column) =>
  (holds === 'labels' || holds === 'prose') &&
  !isTextHeading(heading) &&
  sample.join('').length <= LONGEST_NAME * sample.length &&
  new Set(sample).size >= LEAST_DISTINCT_NAMES * sample.length;

/** The id, or else a key, or else what people would call the row. */
export function findNames(among: Column[], own: Column[], rows: Row[]): Column | undefined {
  const isRowNumber = (column: Column) => countsUp(column) && Number(column.sample[0]) <= 1;
  const others = among.filter((column) => column.holds !== 'nothing' && !own.includes(column));
  const keys = others.filter((column) => !isRowNumber(column));
  const words = others.filter(({ holds }) => holds !== 'numbers');
  return (
    own.find((column) => among.includes(column) && (/id$/i.test(column.heading) || column.holds !== 'numbers')) ??
    keys.find((column) => isKeyHeading(column.heading) && isKey(column, rows)) ??
    keys.find((column) => isKey(column, rows)) ??
    others.find((column) => isRowNumber(column) && isKey(column, rows)) ??
    others.find((column) => isNameHeading(column.heading) && couldName(column)) ??
    own.find((column) => among.includes(column)) ??
    others.find((column) => isText(column) && couldName(column)) ??
    words.find((column) => words.length === 1 && others.length > 2 && couldName(column))
  );
}
