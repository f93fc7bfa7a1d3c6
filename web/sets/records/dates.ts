// Reads a column of dates, as days since 1970. Nothing here depends on the time zone or on today's date.
import { type DateParts, isCompact, NO_YEAR, partsOf } from './date-parts.js';
import { countMisses, type Tally } from './tally.js';

/** Where the year, the month and the day stand among a cell's numbers. */
type Order = readonly [year: number, month: number, day: number];

type Parts = (DateParts | undefined)[];

/** For each distinct cell, its days or NaN, and the digits of its second's fraction. */
export interface Dates {
  days: Float64Array;
  fractions: string[];
}

const DAY_FIRST: Order = [2, 1, 0];
const MONTH_FIRST: Order = [2, 0, 1];
const YEAR_FIRST: Order = [0, 1, 2];
const ORDERS = [DAY_FIRST, MONTH_FIRST, YEAR_FIRST];

export const SECONDS_A_DAY = 86_400;
const MONTH_LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/** A year of two digits from here on is always of the 1900s. */
const SURELY_PAST = 50;
/** The first such year, in a column that holds every year. */
const USUAL_PIVOT = 30;
const DAYS_A_YEAR = 365.2425;
/** For dates without a year that have no others to go by. It is a leap year. */
const ANY_YEAR = 2000;

/**
 * Each reading that the column allows, two at most, or none if more than `mostStrays` rows hold no date. A date without
 * a year gets the one that puts it nearest to the day `near`.
 */
export function readDates(column: Tally, mostStrays: number, near?: () => number | undefined): Dates[] {
  const parts: Parts = new Array(column.cells.length).fill(undefined);
  let hasCompact = false;
  const isDate = (cell: string | number, number: number) => {
    const found = partsOf(String(cell));
    if (found && ORDERS.some((order) => fits(found, order))) parts[number] = found;
    hasCompact ||= isCompact(String(cell));
    return parts[number] !== undefined;
  };
  const strays = countMisses(column, isDate, mostStrays);
  // Eight digits may as well be an account number, so they get no benefit of the doubt.
  if (strays > mostStrays || (strays > 0 && hasCompact && mostStrays < Infinity)) return [];
  for (const date of parts) if (date?.numbers[0] === NO_YEAR) date.numbers[0] = nearestYear(date, near?.());
  const fractions = parts.map((date) => date?.fraction ?? '');
  return inLikelyOrders(column, parts).map((days) => ({ days, fractions }));
}

function nearestYear({ numbers: [, month, day] }: DateParts, near?: number): number {
  if (near === undefined) return ANY_YEAR;
  const year = 1970 + Math.round((near - Date.UTC(1970, month - 1, day) / 1000 / SECONDS_A_DAY) / DAYS_A_YEAR);
  return month === 2 && day === 29 ? 4 * Math.round(year / 4) : year;
}

function inLikelyOrders(column: Tally, parts: Parts): Float64Array[] {
  if (parts.every((date) => !date || date.isSettled)) return [daysOf(parts, YEAR_FIRST)];

  const misses = ORDERS.map((order) =>
    countMisses(column, (_, number) => parts[number] === undefined || fits(parts[number], order), Infinity),
  );
  const orders = ORDERS.filter((_, k) => misses[k] === Math.min(...misses));
  const [first, second] = orders.slice(0, 2).map((order) => daysOf(parts, order));
  if (!second || second.every((days, number) => Object.is(days, first[number]))) return [first];
  // Nearly any dd/mm/yy could be yy/mm/dd, which is worth trying only if it brings the dates closer together.
  return orders[1] === YEAR_FIRST && spanOf(second) >= spanOf(first) ? [first] : [first, second];
}

const wholeSeconds = (days: number, fraction: string) =>
  new Date(1000 * Math.round(days * SECONDS_A_DAY - Number(`0.${fraction}`)));

export const isoDate = (days: number, fraction: string): string =>
  wholeSeconds(days, fraction)
    .toISOString()
    .replace('.000', `.${fraction.padEnd(3, '0')}`);

/** YYYYMMDD HHMM HHMMSS.F, as far as it is not zeros, so that a time shares words with a coarser one. */
export function spellDate(days: number, fraction: string): string {
  const date = wholeSeconds(days, fraction);
  const day = String(10_000 * date.getUTCFullYear() + 100 * (date.getUTCMonth() + 1) + date.getUTCDate());
  const minute = String(100 * date.getUTCHours() + date.getUTCMinutes()).padStart(4, '0');
  const second = String(date.getUTCSeconds()).padStart(2, '0') + (fraction && `.${fraction}`);
  if (second !== '00') return `${day} ${minute} ${minute}${second}`;
  return minute === '0000' ? day : `${day} ${minute}`;
}

const orderOf = ({ isSettled }: DateParts, order: Order) => (isSettled ? YEAR_FIRST : order);

function fits(date: DateParts, order: Order): boolean {
  const places = orderOf(date, order);
  const [year, month, day] = [date.numbers[places[0]], date.numbers[places[1]], date.numbers[places[2]]];
  if (month === 2 && day === 29) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return day >= 1 && day <= MONTH_LENGTHS[month - 1];
}

/** A cell that cannot be in the column's order is read in one that it can. */
function daysOf(parts: Parts, usual: Order): Float64Array {
  const orders = parts.map(
    (date) => date && orderOf(date, fits(date, usual) ? usual : (ORDERS.find((order) => fits(date, order)) as Order)),
  );
  const pivot = pivotOf(new Set(parts.map((date, number) => date?.numbers[(orders[number] as Order)[0]] ?? Infinity)));
  const days = new Float64Array(parts.length).fill(Number.NaN);
  for (const [number, date] of parts.entries()) {
    if (!date) continue;
    const [year, month, day] = (orders[number] as Order).map((place) => date.numbers[place]);
    const fullYear = year >= 100 ? year : year + (year < pivot ? 2000 : 1900);
    const midnight = Date.UTC(fullYear, month - 1, day) / 1000;
    days[number] = (midnight + date.seconds + Number(`0.${date.fraction}`)) / SECONDS_A_DAY;
  }
  return days;
}

/** The first year of two digits that is of the 1900s: the one after the widest gap, as births from 25 to 05 have. */
function pivotOf(years: Set<number>): number {
  const short = [...years].filter((year) => year < 100).sort((first, second) => first - second);
  if (short.every((year) => year < SURELY_PAST)) return SURELY_PAST;
  let widest = { gap: 1, pivot: USUAL_PIVOT };
  for (const [k, year] of short.entries()) {
    const previous = short[k - 1] ?? -1;
    if (previous < SURELY_PAST && year - previous > widest.gap) widest = { gap: year - previous, pivot: year };
  }
  return widest.pivot;
}

function spanOf(days: Float64Array): number {
  const sorted = days.filter((day) => !Number.isNaN(day)).sort();
  return sorted[sorted.length - 1] - sorted[0];
}
