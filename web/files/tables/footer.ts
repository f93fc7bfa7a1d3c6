// The rows below a table's items: totals, averages and notes.

import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';
import { describeColumns, isTextHeading } from './columns.js';
import { isMissing, isNumeral, parseNumber } from './numbers.js';
import type { Row } from './row.js';

const MOST_FOOTER_ROWS = 12;
const SUMS =
  'sum|summe|gesamt(?:summe|ergebnis)?|insgesamt|somme|suma|somma|totale|totaal|итого|всего|合計|合计|总计|총계|합계';
const MEANS = 'average|avg|mean|mittelwert|durchschnitt|moyenne|promedio|gemiddelde?|média|среднее|平均[值値]?|평균';
const SPREADS = 'median|minimum|maximum|std|st\\.? ?dev|std\\.? dev|standard deviation|variance';
const TOTAL = /^(grand |sub-?)?totals?:?$/i;
/** Capitalised, because a list of words may end with "mean". */
const SUMMARY = new RegExp(`^(overall |column )?(${SUMS}|${MEANS}|${SPREADS})s?[.:]?$`, 'iu');
/** Also the names of people and firms, so the numbers must bear them out. */
const MAYBE_SUMMARY = new RegExp(
  `^$|(^|\\s)(total|overall|all|media|min|max|count|n|sd|${SUMS}|${MEANS}|${SPREADS})s?([\\s.:]|$)`,
  'iu',
);
const NOTE = /^\s*([#*(©]|```|(notes?|sources?|quelle)\s*:|(generated|exported|printed) (on|at|by)\b)/i;

export const SUMMARY_MESSAGE = 'It sums up the other rows. Rename it to keep it.';

export const isTotal = (cell: string): boolean => TOTAL.test(cell.trim());

/** Takes the footer off `rows`. A footer may hold rows that could be items by themselves, such as "Max" below "Mean". */
export function splitFooter(
  rows: Row[],
  header: string[] | undefined,
  width: number,
): { rows: Row[]; skipped: Skipped[] } {
  const limit = Math.max(1, rows.length - MOST_FOOTER_ROWS);
  let start = rows.length;
  while (start > limit && (labelOf(rows[start - 1]) !== undefined || rows[start - 1].width === 1)) {
    const row = rows[start - 1];
    if (row.width > 1 && !MAYBE_SUMMARY.test(labelOf(row) ?? '') && !isTotal(row.cells[0])) break;
    start--;
  }
  const isWide = start > 0 && width > 1 && rows.slice(0, start).every((row) => row.width > 1);
  const opensFooter = (at: number) => {
    const row = rows[at];
    if (row.width > 1) return isSummary(row, rows.slice(0, at), header);
    return isWide && (NOTE.test(row.cells[0]) || row.number > rows[at - 1].number + 1);
  };
  while (start < rows.length && !opensFooter(start)) start++;
  const message = (row: Row) => (row.width > 1 ? SUMMARY_MESSAGE : 'It is a note below the table.');
  return { rows: rows.slice(0, start), skipped: rows.slice(start).map((row) => row.skip(message(row))) };
}

/** The one cell of words that comes before a row's numbers, '' if there is none, and undefined in any other row. */
function labelOf({ cells }: Row): string | undefined {
  const filled = cells.filter((cell) => !isMissing(cell));
  const isFigure = (cell: string) => isNumeral(cell.replace(/[\p{Sc}%]/gu, ''));
  if (!filled.slice(1).every(isFigure) || !filled.some(isFigure)) return undefined;
  return isFigure(filled[0]) ? '' : filled[0].trim();
}

function isSummary(row: Row, items: Row[], header: string[] | undefined): boolean {
  const label = labelOf(row) ?? '';
  if (label === '') {
    const lacksName = isBlank(row.cells[0]) && items.every(({ cells }) => !isBlank(cells[0]));
    return lacksName && isComputed(row, items);
  }
  // A review may say only "Average".
  const index = row.cells.findIndex((cell) => cell.trim() === label);
  const isText = isTextHeading(header?.[index] ?? '') || describeColumns(items, index + 1)[index].holds === 'prose';
  const isLowerCase = label === label.toLowerCase() && label !== label.toUpperCase();
  const isPlain = isTotal(label) || (SUMMARY.test(label) && !isLowerCase);
  return (isPlain && (!isText || row.cells.some(isBlank))) || isComputed(row, items);
}

/** Whether its numbers are all the sums, the means, the extremes or the counts of their columns, as rounded. */
function isComputed({ cells }: Row, items: Row[]): boolean {
  if (items.length < 3) return false;
  const columns = cells.flatMap((cell, index) => {
    if (!isNumeral(cell)) return [];
    const mark = [cell, items[0].cells[index] ?? ''].some((each) => /,(\d\d?|\d{4,})$/.test(each)) ? ',' : '.';
    const values = items.map((item) => parseNumber(item.cells[index] ?? '', mark)).filter(Number.isFinite);
    const value = parseNumber(cell, mark);
    const rounding = 0.5 / 10 ** (cell.trim().split(mark)[1]?.length ?? 0) + 1e-9 * Math.abs(value);
    const sum = values.reduce((total, each) => total + each, 0);
    const extremes = [Math.min, Math.max].map((pick) => values.reduce((best, each) => pick(best, each), values[0]));
    return [[sum, sum / values.length, ...extremes, values.length].map((each) => Math.abs(each - value) <= rounding)];
  });
  // One number equals an extreme by chance too often.
  const statistics = columns.length > 1 ? [0, 1, 2, 3, 4] : [0, 1];
  return columns.length > 0 && statistics.some((statistic) => columns.every((agrees) => agrees[statistic]));
}
