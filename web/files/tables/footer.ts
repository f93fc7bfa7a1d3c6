// The rows below a table's items: totals, averages and notes.
import { isMissing, isNumeral, parseNumber } from './numbers.js';
import type { Row } from './row.js';

const MOST_FOOTER_ROWS = 12;
/** Firms and people have these names too, so the numbers must bear them out. */
const SUM = /^$|(^|\s)((sub-?)?totaa?l[es]?|s[uo]mm?[ae]?|gesamt\S*|итого|всего|[合总總][計计]|합계)([\s:]|$)/iu;
const MEAN = /(^|\s)(average|avg|mean|mittelwert|durchschnitt|moyenne|promedio|m[eé]dia|среднее|平均\S?)([\s:.]|$)/iu;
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
    // A name whose other cells are empty may follow an empty row too.
    const standsApart = number > rows[at - 1].number + 1 && /[:\d]|(\s+\S+){3}/.test(cells[0]);
    if (width === 1) {
      if ((standsApart || NOTE.test(cells[0])) && rows.slice(0, first).every((row) => row.width > 1)) start = at;
    } else if (sumsUp(words[0]?.trim() ?? cells[0].trim(), rows, at)) {
      if (start === at + 1 || rows.slice(at + 1).every((row) => row.width === 1 || isStatistic(row))) start = at;
    }
  }
  return start;
}

const isStatistic = ({ cells }: Row) => /^(max|min|median|count|n$|st|sd|var)/i.test(cells.join(' ').trim());

/** Whether most of its numbers are the sums, or the means, of the columns above, as its label says and as rounded. */
function sumsUp(label: string, rows: Row[], at: number): boolean {
  const isMean = MEAN.test(label);
  if (at < 2 || !(isMean || SUM.test(label))) return false;
  const items = rows.slice(0, at);
  const agreements = rows[at].cells.map(figureOf).flatMap((cell, index) => {
    if (!isNumeral(cell)) return [];
    const mark = [cell, figureOf(items[0].cells[index])].some((each) => /,(\d\d?|\d{4,})\s*$/.test(each)) ? ',' : '.';
    const values = items.map((item) => parseNumber(figureOf(item.cells[index]), mark)).filter(Number.isFinite);
    const sum = values.reduce((total, each) => total + each, 0);
    const value = parseNumber(cell, mark);
    const rounding = 0.5 / 10 ** (cell.trim().split(mark)[1]?.length ?? 0) + 1e-9 * Math.abs(value);
    return [Math.abs((isMean ? sum / values.length : sum) - value) <= rounding];
  });
  return 2 * agreements.filter(Boolean).length > agreements.length;
}
