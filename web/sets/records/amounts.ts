// Numbers as people write them: '-$1,200.50', '1.200,50 EUR', '(12.00)', '12.00 DR', '7%'.
import { countMisses, type Tally } from './tally.js';

interface Notation {
  digits: RegExp;
  decimalMark: string;
}

const LONGEST_AMOUNT = 48;
const PLAIN = /^-?\d+(?:\.\d+)?$/;
/** What stands before the digits, the digits with their marks, an exponent, and what stands after. */
const PARTS = /^(\D*?)((?:(?<!\p{L})[.,])?\d(?:[\d.,'’\s]*\d)?)(e[-+]?\d+)?(?:[.,][-–]{1,2}|\.(?!\d))?(\D*)$/iu;
const SIGNS = /[-−–+()\s]|\b[CD]R\b\.?/gi;
const NEGATIVE = /[-−–]|\(.*\)|\bDR\b/i;
const UNIT = /^(?:[A-Z]{0,3}\p{Sc}[A-Z]{0,3}|%|(?:kr|s?fr|rs|rp|zł|kč|ft|lei|tl|руб|р|грн|лв)\.?|[円元원])?$/iu;

let currencies: Set<string> | undefined;

function notation(decimalMark: string, groupMark: string): Notation {
  // India groups by twos above the thousands.
  const whole = `[1-9]\\d{0,2}(?:[${groupMark}'’\\s]\\d{3})+|[1-9]\\d?(?:,\\d\\d)+,\\d{3}|\\d+`;
  const fraction = `[${decimalMark}]\\d+`;
  return { digits: new RegExp(`^(?:(?:${whole})(?:${fraction})?|${fraction})$`), decimalMark };
}

const POINT = notation('.', ',');
const COMMA = notation(',', '.');

/** A list that holds each cell's amount or NaN, or no list if more than `mostStrays` rows hold none. */
export function readAmounts(column: Tally, mostStrays: number): Float64Array[] {
  // One notation serves a whole column, since '1,299' alone could be either.
  const withPoint = readColumn(column, POINT, mostStrays);
  if (withPoint?.misses === 0) return [withPoint.amounts];
  const best = readColumn(column, COMMA, withPoint ? withPoint.misses - 1 : mostStrays) ?? withPoint;
  return best ? [best.amounts] : [];
}

/** Without its sign, which two tables often give in opposite ways. */
export function spellAmount(amount: number): string {
  const shortest = String(Math.abs(amount));
  if (!shortest.includes('e')) return shortest;
  const [digits, exponent] = shortest.replace('.', '').split('e');
  const power = Number(exponent);
  return power < 0 ? `0.${'0'.repeat(-power - 1)}${digits}` : digits.padEnd(power + 1, '0');
}

function readColumn(column: Tally, written: Notation, most: number) {
  const amounts = new Float64Array(column.cells.length).fill(Number.NaN);
  const misses = countMisses(
    column,
    (cell, number) => {
      const amount = typeof cell === 'number' ? cell : readAmount(cell, written);
      if (Number.isFinite(amount)) amounts[number] = amount;
      return Number.isFinite(amount);
    },
    most,
  );
  return misses > most ? undefined : { amounts, misses };
}

function readAmount(text: string, { digits: pattern, decimalMark }: Notation): number {
  if (text.length > LONGEST_AMOUNT) return Number.NaN;
  if (decimalMark === '.' && PLAIN.test(text)) return Number(text);
  const [, before, digits = '', exponent = '', after] = PARTS.exec(text) ?? [];
  if (!pattern.test(digits) || !isUnit(before) || !isUnit(after)) return Number.NaN;
  const size = Number(digits.replace(/\D/g, (mark) => (mark === decimalMark ? '.' : '')) + exponent);
  return NEGATIVE.test(`${before} ${after}`) ? -size : size;
}

function isUnit(affix: string): boolean {
  if (affix === '') return true;
  // As in 'DR-1001' and 'TOP-10', which are codes.
  if (/^[A-Z]+-$/i.test(affix)) return false;
  const unit = affix.replace(SIGNS, '');
  currencies ??= new Set(Intl.supportedValuesOf('currency'));
  return UNIT.test(unit) || currencies.has(unit.toUpperCase());
}
