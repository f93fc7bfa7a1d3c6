// Finds the item that a saved name stands for, after editors and spreadsheets have had their way with it.
import { makeUnique } from '../common/names.js';
import { evenLineEnds } from '../common/text.js';
import type { PairNames } from '../common/types.js';
import type { NamedPair, PairedColumns } from './types.js';

/** Gives undefined for a name that fits no item, or several. */
type Finder = (name: string | null) => number | null | undefined;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(?:${MONTHS.join('|')})[a-z]{0,6}`;
const DATE = new RegExp(`^(?:\\d{1,4}[-/. ]+(?:\\d\\d?|${MONTH})|${MONTH}[-. ]*\\d\\d?)(?:[-/. ]+\\d{1,4})?$`, 'i');
const NUMBER = /^[+-]?\d+([.,]\d+)?(e[+-]?\d+)?$/i;
/** Such as 007, 1E5, +4416, 3/4, SEPT2 and an EAN. A whole date is written otherwise, but keeps its meaning. */
const FRAGILE = new RegExp(
  `^(0\\d+|\\d+e\\d+|\\d{12,}|\\d\\d?[-/]\\d\\d?|(${MONTHS.join('|')}|sept|march)-?\\d\\d?)$`,
  'i',
);
const MOSTLY = 0.9;

/** A cell that a spreadsheet would change on opening a CSV file. A workbook keeps it. */
export const findFragileCell = (cells: string[]): string | undefined => cells.find((cell) => FRAGILE.test(cell));

/** Evens out spaces, line ends and the composition of accents. */
const loosen = (name: string) => name.normalize().replace(/\s+/g, ' ').trim();

/** What a spreadsheet may take a name for. It shows a large number with three digits or six. */
function valuesOf(name: string, isSaved: boolean): string[] {
  if (NUMBER.test(name)) {
    const value = Number(name.replace(',', '.'));
    const isRounded = !isSaved && (value >= 1e11 || /e/i.test(name));
    return [15, ...(isRounded ? [6, 3] : [])].map((digits) => String(Number(value.toPrecision(digits))));
  }
  if (!DATE.test(name)) return [];
  // The order of day and month depends on the locale, and a year may have been added.
  const parts = name.toLowerCase().match(/\d+|[a-z]+/g) ?? [];
  const numbers = parts.map((part) => MONTHS.indexOf(part.slice(0, 3)) + 1 || Number(part) % 100);
  const withoutYear = isSaved && numbers.length === 3 ? [numbers.toSpliced(parts[0]?.length === 4 ? 0 : 2, 1)] : [];
  return [numbers, ...withoutYear].map((each) => each.toSorted().join('/'));
}

function indexBy(names: string[], keysOf: (name: string) => string[]): Map<string, number | undefined> {
  const items = new Map<string, number | undefined>();
  for (const [item, name] of names.entries()) {
    for (const key of new Set(keysOf(name))) items.set(key, items.has(key) ? undefined : item);
  }
  return items;
}

function finderOf(names: string[]): Finder {
  // Decoding evens out line ends, those within a quoted name too.
  const exact = new Map(names.map((name, item) => [evenLineEnds(name), item]));
  for (const [item, name] of names.entries()) exact.set(name, item);
  let loose: ReturnType<typeof indexBy> | undefined;
  return (name) => {
    if (name === null || exact.has(name)) return name === null ? null : exact.get(name);
    loose ??= indexBy(names, (each) => [loosen(each), ...valuesOf(each, false)]);
    const key = [loosen(name), ...valuesOf(name.trim(), true)].find((each) => loose?.has(each));
    return key === undefined ? undefined : loose.get(key);
  };
}

/** The rows may have been saved when another column of their table named them, or none. */
export function chooseFinder(saved: NamedPair[], side: 'a' | 'b', all: PairNames, tables?: PairedColumns): Finder {
  const [names, columns] = [all[side], tables?.[side]];
  const given = saved.flatMap((row) => row[side] ?? []);
  const share = (find: Finder) => given.filter((name) => find(name) !== undefined).length / given.length;
  const find = finderOf(names);
  if (!columns || !(share(find) < 1 - MOSTLY)) return find;
  // Numbers would fit a column of prices by chance.
  const worded = columns.filter(({ cells }) => /\p{L}/u.test(cells[0])).map(({ cells }) => cells);
  for (const cells of [...worded, names.map((_, item) => `item ${item + 1}`)]) {
    const other = finderOf(makeUnique(cells));
    if (share(other) >= MOSTLY) return other;
  }
  return find;
}
