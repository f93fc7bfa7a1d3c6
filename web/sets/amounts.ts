// Tells a column of amounts, such as prices, from one of text.

/** '' is an empty cell. */
export type Cell = string | number;

const LEAST_SHARE = 0.9;
/** Digits with a leading zero, or too many in a row, are a code or a phone number. */
const CODE = /^(0\d+|\+?\d{10,}|\+\d{7,})$/;
const LONGEST_AMOUNT = 40;

interface Notation {
  pattern: RegExp;
  decimalMark: string;
}

function notation(decimalMark: string, groupMark: string): Notation {
  const whole = `[1-9]\\d{0,2}(?:[${groupMark}'’\\u00a0\\u202f]\\d{3})+|\\d+`;
  const fraction = `[${decimalMark}]\\d+`;
  const digits = `(?:${whole})(?:${fraction})?|${fraction}`;
  const pattern = new RegExp(`^([-−+]?)(?:\\p{Sc}\\s?)?(-?)(${digits})(e[-+]?\\d+)?(?:\\s?[\\p{Sc}%])?$`, 'iu');
  return { pattern, decimalMark };
}

const POINT = notation('.', ',');
const COMMA = notation(',', '.');

/** Each cell's amount or NaN, if nearly all the cells that are filled hold one. Otherwise it is empty. */
export function amountsOf(cells: Cell[]): Float64Array {
  const mostMisses = cells.reduce<number>((sum, cell) => sum + Number(cell !== ''), 0) * (1 - LEAST_SHARE) + 1e-9;
  const withPoint = readColumn(cells, POINT, mostMisses);
  // One notation serves a whole column, since '1,299' alone could be either. Dots alone may be a phone number's.
  const mayUseComma = withPoint?.misses !== 0 && cells.some((cell) => typeof cell === 'string' && cell.includes(','));
  const withComma = mayUseComma ? readColumn(cells, COMMA, withPoint ? withPoint.misses - 1 : mostMisses) : undefined;
  return (withComma ?? withPoint)?.amounts ?? new Float64Array(0);
}

function readColumn(cells: Cell[], written: Notation, mostMisses: number) {
  const amounts = new Float64Array(cells.length).fill(Number.NaN);
  let misses = 0;
  for (const [row, cell] of cells.entries()) {
    if (cell === '') continue;
    const amount = typeof cell === 'number' ? cell : readAmount(cell, written);
    if (Number.isFinite(amount)) amounts[row] = amount;
    else if (++misses > mostMisses) return undefined;
  }
  return { amounts, misses };
}

function readAmount(text: string, { pattern, decimalMark }: Notation): number {
  const parts = text.length > LONGEST_AMOUNT || CODE.test(text) ? null : pattern.exec(text);
  if (parts === null) return Number.NaN;
  const [, outerSign, innerSign, digits, exponent = ''] = parts;
  const size = Number(digits.replace(/\D/g, (mark) => (mark === decimalMark ? '.' : '')) + exponent);
  return /[-−]/.test(outerSign + innerSign) ? -size : size;
}
