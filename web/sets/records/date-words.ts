// The words in a date. The names of months and weekdays are those that the platform has from Unicode's CLDR.

/** Where two spell different months alike, the earlier wins. */
const LANGUAGES = 'en en-GB de de-AT fr es pt it nl sv da nb fi pl cs ro hu tr id ru uk el ar he hi'.split(' ');

/** Ordinal endings, the words that join a date's parts, and the signs for year, month and day. */
const JOINERS = 'st nd rd th of the at on t er le a de del as um den am г года р року r 年 月 日 号 년 월 일';

/** What a word means that is part of a date, but no month. */
export const NO_MONTH = 0;

const meanings = new Map<string, number>([['mrz', 3]]);
const joiners = new Set(JOINERS.split(' '));
let languagesLearned = 0;

const bare = (word: string) => word.normalize('NFD').replace(/\p{M}/gu, '').normalize('NFC').toLowerCase();

export const WORD = /[\p{L}\p{M}]+/gu;

/** A month from 1 to 12, `NO_MONTH`, or undefined for a word that no date holds. */
export function meaningOf(word: string): number | undefined {
  const key = /^[a-z]+$/i.test(word) ? word.toLowerCase() : bare(word);
  if (joiners.has(key)) return NO_MONTH;
  // A language takes some milliseconds to load, so it waits until a word needs it.
  while (!meanings.has(key) && languagesLearned < LANGUAGES.length) learn(LANGUAGES[languagesLearned++]);
  return meanings.get(key);
}

function learn(language: string): void {
  const add = (options: Intl.DateTimeFormatOptions, part: 'month' | 'weekday') => {
    const format = new Intl.DateTimeFormat(language, { ...options, calendar: 'gregory', timeZone: 'UTC' });
    for (let k = 1; k <= 12; k++) {
      const parts = format.formatToParts(part === 'month' ? Date.UTC(2001, k - 1, 15) : Date.UTC(2001, 0, k));
      for (const word of parts.find(({ type }) => type === part)?.value.match(WORD) ?? []) {
        if (!meanings.has(bare(word))) meanings.set(bare(word), part === 'month' ? k : NO_MONTH);
      }
    }
  };
  for (const width of ['long', 'short'] as const) {
    add({ month: width }, 'month');
    // Beside a day, many languages put the month in another case.
    add({ month: width, day: 'numeric' }, 'month');
    add({ weekday: width }, 'weekday');
  }
}
