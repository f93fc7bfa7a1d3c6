// Times that are written as a count, and lengths of time that are written as on a clock.
import type { Counterpart, Span } from './counterpart.js';
import { type Dates, SECONDS_A_DAY } from './dates.js';
import { countMisses, type Tally } from './tally.js';
import type { Written } from './written.js';

/** Unix time in seconds and down to nanoseconds, and a spreadsheet's days, whose fractions are only good to a second. */
const CLOCKS = [
  ...[1, 1e3, 1e6, 1e9].map((ticks) => ({ ticksADay: ticks * SECONDS_A_DAY, start: 0, stepsASecond: 1000 })),
  { ticksADay: 1, start: -25_569, stepsASecond: 1 },
];
/** Nine digits of seconds begin in 1973, and five of days in 1927. Small numbers are far likelier to be amounts. */
const COUNT = /^(\d{5}|\d{9,19})([.,]\d+)?$/;
const FIRST_CELLS = 100;
/** In days. One table may begin or end this long before the other. */
const MARGIN = 366;
const LAST_DAY = Date.UTC(3000, 0) / 1000 / SECONDS_A_DAY;
const DURATION = /^(?:(\d+):(?=\d\d:))?(\d+):([0-5]\d(?:[.,]\d+)?)$/;

const numberIn = (cell: Written) => Number(String(cell).replace(',', '.'));

/** A reading of numbers as times, if that puts them among the other table's dates. */
export function readTimestamps(column: Tally, mostStrays: number, other: Counterpart): Dates[] {
  const isCount = (cell: Written) => COUNT.test(String(cell));
  if (!column.cells.slice(0, FIRST_CELLS).some(isCount) || other.dates.length === 0) return [];
  for (const { ticksADay, start, stepsASecond } of CLOCKS) {
    const dayOf = (cell: Written) => (isCount(cell) ? numberIn(cell) / ticksADay + start : Number.NaN);
    const isWithin = ({ least, most }: Span, margin: number, cell: Written) =>
      Math.abs(dayOf(cell) - (least + most) / 2) <= (most - least) / 2 + margin;
    const meets = (span: Span) =>
      countMisses(column, (cell) => isWithin(span, MARGIN, cell), mostStrays) <= mostStrays &&
      column.cells.some((cell) => isWithin(span, 1, cell));
    if (!other.dates.some(meets)) continue;
    const steps = column.cells.map((cell) => Math.round(dayOf(cell) * SECONDS_A_DAY * stepsASecond));
    // A stray may lie beyond what a Date can hold.
    const days = Float64Array.from(steps, (step) => step / stepsASecond / SECONDS_A_DAY).map((day) =>
      day < LAST_DAY ? day : Number.NaN,
    );
    return [
      { days, fractions: steps.map((step) => (step > 0 ? String((step % stepsASecond) / stepsASecond).slice(2) : '')) },
    ];
  }
  return [];
}

/** Each cell's seconds or NaN, or no list if more than `mostStrays` rows are not as 3:45 or 1:02:03 is. */
export function readDurations(column: Tally, mostStrays: number): Float64Array[] {
  if (countMisses(column, (cell) => DURATION.test(String(cell)), mostStrays) > mostStrays) return [];
  return [
    Float64Array.from(column.cells, (cell) => {
      const [, hours = '0', minutes, seconds] = DURATION.exec(String(cell)) ?? [];
      // In one piece, since 60 + 1.23 is not quite 61.23.
      const [whole, fraction = '0'] = (seconds ?? '').split(/[.,]/);
      return Number(`${3600 * Number(hours) + 60 * Number(minutes) + Number(whole)}.${fraction}`);
    }),
  ];
}
