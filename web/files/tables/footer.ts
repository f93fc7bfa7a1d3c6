// The rows below a table's items: totals, averages and notes.
import { isMissing, isNumeral, parseNumber } from './numbers.js';
import type { Row } from './row.js';

const MOST_FOOTER_ROWS = 12;
/** Firms and people have these names too, so the numbers must bear them out. */
const SUMMARY =
  /^$|tota|s[uo]m|gesamt|итого|всего|[合总總][計计]|합계|average|avg|mean|mittel|schnitt|moyenne|m[eé]di[ao]|平均/iu;
const NOTE = /^\s*([#*©]|```|(notes?|sources?)\s*:)/i;

const figureOf = (cell = '') => cell.replace(/[\p{Sc}%]/gu, '');

/** Where the footer starts. It may go on with rows that could be items by themselves, such as "Max" below "Mean". */
export function findFooter(rows: Row[]): number {
  const first = Math.max(1, rows.length - MOST_FOOTER_ROWS);
  let start = rows.length;
  for (let at = rows.length - 1; at >= first; at--) {
    const { cells, width, number } = rows[at];
    const words = cells.filter((cell) => !isMissing(cell) && !isNumeral(figureOf(cell)));
    if (words.length > 1) break;
    const standsApart = number > rows[at - 1].number + 1;
    if (width === 1) {
      if ((standsApart || NOTE.test(cells[0])) && rows.slice(0, first).every((row) => row.width > 1)) start = at;
    } else if (SUMMARY.test(words[0] ?? cells[0].trim()) && sumsUp(cells, rows.slice(0, at))) {
      if (start === at + 1 || rows.slice(at + 1).every((row) => row.width === 1 || isStatistic(row))) start = at;
    }
  }
  return start;
}

const isStatistic = ({ cells }: Row) => /^(max|min|median|count|n$|st|sd|var)/i.test(cells.join(' ').trim());

/** Whether most of its numbers are the sums, or else the means, of their columns, as rounded. */
function sumsUp(cells: string[], items: Row[]): boolean {
  const agreements = cells.map(figureOf).flatMap((cell, index) => {
    if (!isNumeral(cell)) return [];
    const mark = [cell, figureOf(items[0].cells[index])].some((each) => /,(\d\d?|\d{4,})\s*$/.test(each)) ? ',' : '.';
    const values = items.map((item) => parseNumber(figureOf(item.cells[index]), mark)).filter(Number.isFinite);
    const sum = values.reduce((total, each) => total + each, 0);
    const value = parseNumber(cell, mark);
    const rounding = 0.5 / 10 ** (cell.trim().split(mark)[1]?.length ?? 0) + 1e-9 * Math.abs(value);
    return [[sum, sum / values.length].some((each) => Math.abs(each - value) <= rounding)];
  });
  return items.length > 1 && 2 * agreements.filter(Boolean).length > agreements.length;
}
