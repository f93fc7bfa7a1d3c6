// Takes one written date apart. Which number is the day may take its whole column to tell.
import { meaningOf, NO_MONTH, WORD } from './date-words.js';

export interface DateParts {
  /** Year, month and day if `isSettled`, or else the three numbers as written. A log may leave its year as `NO_YEAR`. */
  numbers: [number, number, number];
  isSettled: boolean;
  /** Since midnight, in UTC if the cell gives its offset. */
  seconds: number;
  /** The digits of a second's fraction, which may be more than a count of days can hold. */
  fraction: string;
}

/** A leap year, so that any day fits, and one that no cell can spell. */
export const NO_YEAR = 400;

const LONGEST_DATE = 80;
const ISO_DAY = /^([12]\d{3})-(\d\d)-(\d\d)$/;
const COMPACT = /^(1[89]\d\d|2[01]\d\d)(\d\d)(\d\d)$/;
const MONTH_ALONE = /^(?:(?:19|20)\d\d(?:[-/]\d\d|年\d\d?月)|\d\d[-/](?:19|20)\d\d)$/;
const LIST = /\d,\s*\d/;
const CLOCK = /(?<!\d)(\d\d?)[:h時时](\d\d)分?(?::?(\d\d)(?:[.,](\d+)|秒)?)?/;
const HALF_DAY = /(?:\s*([ap])\.?\s?m\b\.?)?/;
const ZONE = /(?:\s*(?:Z|UTC?|GMT|[ECMP][SD]T|[CEW]ES?T|[BIJ]ST|Uhr)\b)?(?:\s*([-+])(\d\d):?(\d\d)?)?(?:\s*\(.*\))?/;
const TIME = new RegExp(CLOCK.source + HALF_DAY.source + ZONE.source, 'i');
const DATE_CHARACTERS = /^[\p{L}\p{M}\d\s\p{Pd}.,/\\_'’°()[\]]+$/u;

export const isCompact = (text: string): boolean => COMPACT.test(text);

export function partsOf(text: string): DateParts | undefined {
  if (text.length > LONGEST_DATE) return undefined;
  const plain = ISO_DAY.exec(text);
  if (plain) {
    return {
      numbers: [Number(plain[1]), Number(plain[2]), Number(plain[3])],
      isSettled: true,
      seconds: 0,
      fraction: '',
    };
  }
  const time = TIME.exec(text);
  const seconds = time ? secondsOf(time) : 0;
  const day = (
    time
      ? text
          .replace(time[0], ' ')
          .replace(/(?<=\d)[T:] /, ' ')
          .trim()
      : text
  ).replace(COMPACT, '$1-$2-$3');
  const digits = day.match(/\d+/g);
  if (!digits || digits.length > 3 || Number.isNaN(seconds) || !DATE_CHARACTERS.test(day)) return undefined;
  const years = digits.filter((run) => run.length > 2);
  if (years.length > 1 || years.some((year) => !/^[12]\d{3}$/.test(year))) return undefined;
  // A lone number has to be a year, or have a time beside it.
  const month = digits.length + years.length > 1 || time ? monthIn(day) : undefined;
  if (month === undefined) return undefined;
  const arranged = month === NO_MONTH ? inNumbers(day, digits) : aroundMonth(month, digits);
  return arranged && { ...arranged, seconds, fraction: time?.[4]?.replace(/0+$/, '') ?? '' };
}

/** The last one counts: in 'mar. 4 juin', the first is a weekday. */
function monthIn(text: string): number | undefined {
  let month = NO_MONTH;
  for (const word of text.match(WORD) ?? []) {
    const meaning = meaningOf(word);
    if (meaning === undefined) return undefined;
    month = meaning || month;
  }
  return month;
}

type Arranged = Pick<DateParts, 'numbers' | 'isSettled'> | undefined;

const settled = (year: string, month: string | number, day: string | number): Arranged =>
  year.length > 1 ? { numbers: [Number(year), Number(month), Number(day)], isSettled: true } : undefined;

/** A month with no day stands for its first. */
function aroundMonth(month: number, [first, second, third]: string[]): Arranged {
  if (third !== undefined) return undefined;
  return first.length === 4 ? settled(first, month, second ?? 1) : settled(second ?? String(NO_YEAR), month, first);
}

function inNumbers(text: string, [first, second, third]: string[]): Arranged {
  if (MONTH_ALONE.test(text)) return first.length === 4 ? settled(first, second, 1) : settled(second, first, 1);
  if (third === undefined || LIST.test(text)) return undefined;
  if (first.length === 4 || /[年년]/.test(text)) return settled(first, second, third);
  return third.length > 1 ? { numbers: [Number(first), Number(second), Number(third)], isSettled: false } : undefined;
}

function secondsOf([, hour, minute, second = '0', , half, sign, offsetHours, offsetMinutes = '0']: string[]): number {
  if (Number(hour) > 24 || Number(minute) > 59) return Number.NaN;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const seconds = 3600 * hours + 60 * Number(minute) + Number(second);
  // Midnight in any zone is how a program writes a plain day.
  if (seconds === 0 || !sign) return seconds;
  return seconds - Number(`${sign}1`) * (3600 * Number(offsetHours) + 60 * Number(offsetMinutes));
}
