// Phone numbers, postcodes, account numbers and the like, in which only the letters and digits count.
import { holdsFor, type Tally } from './tally.js';
import type { Written } from './written.js';

const CODE = /^[\p{Lu}\p{Ll}\d\s\p{Pd}+()./#:_*]{1,42}$/u;
/** A word, or a measure such as 1.5 kg. */
const NO_CODE = /\p{L}{5}|(?<![\d.])\d+\.\d{1,2}(?![\d.])/u;
const LONE_LETTERS = /(?<=^|\s)\p{L}+(?=\.?(?:\s|$))/gu;
/** The commonest codes, which are far quicker to tell. */
const DIGITS_ALONE = /^\+?\d[\d /-]{0,40}$/;
const LEAST_SHARE = 0.8;

const ZERO_LED = /^0\d+$/;
const PHONE = /^(?:\+?\d{10,}|\+\d{7,}|\d{3}[ .]\d{3}[ .]\d{3})$/;
/** Nobody writes an amount with a leading zero, and only some codes have one. */
const MOST_ZERO_LED = 0.02;

export const holdsCodes = (column: Tally): boolean => holdsFor(column, LEAST_SHARE, (cell) => isCode(String(cell)));

/** Whether cells that could be read as amounts are codes. */
export function holdsNumericCodes(column: Tally): boolean {
  const fits = (pattern: RegExp, cell: Written) => typeof cell === 'string' && pattern.test(cell);
  return (
    holdsFor(column, LEAST_SHARE, (cell) => fits(PHONE, cell)) ||
    !holdsFor(column, 1 - MOST_ZERO_LED, (cell) => !fits(ZERO_LED, cell))
  );
}

/** The 0 of '+44 (0)20' is not dialled. A cell that is no code stays as it is. */
export function spellCode(cell: Written): string {
  const text = String(cell);
  if (DIGITS_ALONE.test(text)) return text.replace(/\D/g, '').replace(/^0+(?=\d)/, '');
  if (!isCode(text)) return text;
  return text
    .replace(/\(0\)|[^\p{L}\d]/gu, '')
    .replace(/(?<!\d)0+(?=\d)/g, '')
    .toUpperCase();
}

/** In '12 Elm St' and 'Xbox 360', the words outweigh the digits. */
function isCode(text: string): boolean {
  if (DIGITS_ALONE.test(text)) return true;
  if (!CODE.test(text) || !/\d/.test(text) || NO_CODE.test(text)) return false;
  const words = text.match(LONE_LETTERS);
  return words === null || words.join('').length <= text.replace(/\D/g, '').length;
}
