// Numbers as spreadsheets write them: 1234.5, 1,234.5, 1.234,5 or 1 234,5.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import type { Row } from './delimited.js';

type DecimalMark = '.' | ',';

const numeral = (mark: string, grouping: string) =>
  new RegExp(
    `^[+-]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${grouping}\\s'’]\\d{3})+)([${mark}]\\d*)?(e[+-]?\\d+)?$`,
    'i',
  );

const NUMERAL = { '.': numeral('.', ','), ',': numeral(',', '.') };
const ALL_BUT_DIGITS_AND = { '.': /[,\s'’]/g, ',': /[.\s'’]/g };

const tidy = (cell: string) => cell.trim().replace('−', '-');

export const isMissing = (cell: string): boolean => /^(|-|\?|na|#?n\/a|nan|null|none)$/i.test(cell.trim());

export const isNumeral = (cell: string): boolean => NUMERAL['.'].test(tidy(cell)) || NUMERAL[','].test(tidy(cell));

/** NaN for what is not a number. */
export function parseNumber(cell: string, mark: DecimalMark): number {
  const text = tidy(cell);
  return NUMERAL[mark].test(text) ? Number(text.replace(ALL_BUT_DIGITS_AND[mark], '').replace(',', '.')) : Number.NaN;
}

/** "0,5" settles the matter for the whole table. "1,234" does not, and needs the delimiter's usual mark. */
export async function findDecimalMark(
  rows: Row[],
  columns: number[],
  delimiter: string,
  pace: Pace,
): Promise<DecimalMark> {
  const usual = delimiter === ';' ? ',' : '.';
  const examples: { '.'?: string; ','?: string; doubtful?: string } = {};
  for (const { cells, place } of rows) {
    await pace();
    for (const column of columns) {
      const text = tidy(cells[column] ?? '');
      if (!/[.,]/.test(text)) continue;
      const [point, comma] = [NUMERAL['.'].test(text), NUMERAL[','].test(text)];
      if (point !== comma) examples[point ? '.' : ','] ??= `${quote(text)} in ${place}`;
      else if (point && !text.includes(usual)) examples.doubtful ??= `${quote(text)} in ${place}`;
    }
  }
  if (examples['.'] && examples[',']) {
    const mixture = `a decimal point (${examples['.']}) and a decimal comma (${examples[',']})`;
    throw new CksError('ambiguous', `It has both ${mixture}. Use one of them throughout.`);
  }
  if (examples['.'] || examples[',']) return examples['.'] ? '.' : ',';
  if (!examples.doubtful) return usual;
  throw new CksError(
    'ambiguous',
    `${examples.doubtful} could have decimals or thousands. ` +
      'Save it with commas between cells, decimal points and no thousands separators.',
  );
}
