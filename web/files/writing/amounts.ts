// A column of amounts as a workbook's numbers, which can be summed, in a format that shows them as they were written.
import { isMissing, parseNumber } from '../tables/numbers.js';
import type { Value } from './columns.js';

/** A code would lose its leading zeros, its plus or its last digits, and may be grouped by spaces. */
const AMOUNT = /^(?!0\d)(?!\d{12})[-−(]?(\p{Sc} ?)?-?\d[\d.,'’]{0,17}(\s?\p{Sc})?\)?$/u;

/** Undefined for a column with any other text, or whose numbers read two ways. */
export function amountWriter(cells: Value[]) {
  const texts = cells.filter((cell): cell is string => typeof cell === 'string' && !isMissing(cell));
  if (!texts.every((text) => AMOUNT.test(text))) return undefined;
  const parse = (text: string, mark: '.' | ',') => parseNumber(text.replace(/\s?\p{Sc}\s?/u, ''), mark);
  const marks = (['.', ','] as const).filter((mark) => texts.every((text) => Number.isFinite(parse(text, mark))));
  if (marks.length === 0 || (marks.length > 1 && texts.some((text) => /[.,]/.test(text)))) return undefined;

  return (text: Value) => {
    if (typeof text !== 'string') return undefined;
    const [, before = '', after = ''] = AMOUNT.exec(text) ?? [];
    const [whole, fraction = ''] = text.split(marks[0]);
    const decimals = fraction.replace(/\D/g, '').replace(/\d/g, '0');
    const digits = (/\d[.,'’]\d/.test(whole) ? '#,##0' : '0') + (decimals && `.${decimals}`);
    const format = [before && `"${before}"`, digits, after && `"${after}"`].join('');
    const value = parse(text, marks[0]);
    // A spreadsheet keeps 15 digits.
    return Number(value.toPrecision(15)) === value ? { type: Number, value, format } : undefined;
  };
}
