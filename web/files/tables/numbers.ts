// Numbers as spreadsheets write them: 1234.5, 1,234.5, 1.234,5 or 1 234,5.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import type { Row } from './row.js';

type DecimalMark = '.' | ',';

const numeral = (mark: string, grouping: string) =>
  new RegExp(
    `^[+-]?(?=[${mark}]?\\d)(\\d*|[1-9]\\d{0,2}([${grouping}\\s'’]\\d{3})+)([${mark}]\\d*)?(e[+-]?\\d+)?$`,
    'i',
  );

const NUMERAL = { '.': numeral('.', ','), ',': numeral(',', '.') };
const ALL_BUT_DIGITS_AND = { '.': /[,\s'’]/g, ',': /[.\s'’]/g };

/** As programs write numbers. Nearly every cell is one, and needs no more work. */
const PLAIN = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/;
const FULL_WIDTH = /[！-～]/g;
/** Accounts put a loss in brackets, or its sign last. */
const LOSS = /^\((.+)\)$|^(.+)-$/;

const tidy = (cell: string) =>
  cell
    .trim()
    .replace(FULL_WIDTH, (character) => character.normalize('NFKC'))
    .replace('−', '-')
    .replace(LOSS, '-$1$2');

export const isMissing = (cell: string): boolean => /^(|-|\?|na|#?n\/a|nan|null|none)$/i.test(cell.trim());

/** One word with a digit in it, as ids are. */
export const isCode = (cell = ''): boolean => /\d/.test(cell) && !/\s/.test(cell);

/** By itself, "(3)" is likelier to be a label than a loss. */
export function isNumeral(cell: string): boolean {
  if (PLAIN.test(cell)) return true;
  const text = tidy(cell);
  return !/^\(\d+\)$/.test(cell) && (NUMERAL['.'].test(text) || NUMERAL[','].test(text));
}

/** NaN for what is not a number. */
export function parseNumber(cell: string, mark: DecimalMark): number {
  if (mark === '.' && PLAIN.test(cell)) return Number(cell);
  const text = tidy(cell);
  return NUMERAL[mark].test(text) ? Number(text.replace(ALL_BUT_DIGITS_AND[mark], '').replace(',', '.')) : Number.NaN;
}

/** "0,5" settles the matter for the whole table. "1,234" does not, and needs the delimiter's usual mark. */
export async function findDecimalMark(
  rows: Row[],
  columns: number[],
  delimiter: string | undefined,
  pace: Pace,
): Promise<DecimalMark> {
  const usual = delimiter === ';' ? ',' : '.';
  const examples: { '.'?: string; ','?: string; doubtful?: string } = {};
  for (const row of rows) {
    await pace();
    for (const column of columns) {
      const cell = row.cells[column] ?? '';
      if (examples['.'] && PLAIN.test(cell)) continue;
      const text = tidy(cell);
      if (!/[.,]/.test(text)) continue;
      const [point, comma] = [NUMERAL['.'].test(text), NUMERAL[','].test(text)];
      if (point !== comma) examples[point ? '.' : ','] ??= `${quote(text)} in ${row.place}`;
      else if (point && !text.includes(usual)) examples.doubtful ??= `${quote(text)} in ${row.place}`;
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
