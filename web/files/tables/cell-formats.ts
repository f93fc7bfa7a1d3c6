// A workbook stores dates, times and padded codes as numbers, and only a cell's format says which they are.
import { library } from '../common/problems.js';

/** Gives the text of a cell that holds no string, from its stored value, its style `s` and its type `t`. */
export type CellFormat = (stored: string, attributes: { s?: string; t?: string }) => string;

/** The formats that have only a number (ECMA-376, 18.8.30). Every date is written alike, whatever its format. */
const BUILT_IN = {
  'yyyy-mm-dd': [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58],
  'h:mm': [18, 19, 20, 21, 32, 33, 34, 35, 45],
  'mm:ss.0': [47],
  '[h]:mm:ss': [46],
};
const DAYS_FROM_1900_TO_1904 = 1462;
const SECONDS_A_DAY = 86_400;

export async function loadCellFormats(styles: (string | number)[], isFrom1904: boolean): Promise<CellFormat> {
  const { format, getFormatDateInfo, isDateFormat, isValidFormat } = await library('numfmt', import('numfmt'));

  function writerOf(code: string): ((value: number) => string | undefined) | undefined {
    if (!isValidFormat(code)) return undefined;
    if (/\[(h+|m+|s+)\]/i.test(code)) return (days) => format(code, days);
    if (isDateFormat(code)) {
      const { year, day } = getFormatDateInfo(code);
      const [time, steps] = /s\.0/i.test(code) ? ['hh:mm:ss.000', 1000 * SECONDS_A_DAY] : ['hh:mm:ss', SECONDS_A_DAY];
      return (days) => {
        const rounded = Math.round(days * steps) / steps;
        if (!year && !day && rounded < 1) return format(time, rounded);
        const pattern = Number.isInteger(rounded) ? 'yyyy-mm-dd' : `yyyy-mm-dd ${time}`;
        return format(pattern, rounded + (isFrom1904 ? DAYS_FROM_1900_TO_1904 : 0));
      };
    }
    // Postcodes and the like are padded with zeros. An amount keeps the digits that its format would round away.
    const isCode = /^[^.,%E/]*00[^.,%E/]*$/i.test(code.replace(/"[^"]*"|\\.|\[[^\]]*\]/g, ''));
    return isCode ? (value) => (Number.isSafeInteger(value) ? format(code, value) : undefined) : undefined;
  }

  const builtIn = (id: number) => Object.entries(BUILT_IN).find(([, ids]) => ids.includes(id))?.[0] ?? 'General';
  const writers = styles.map((style) => writerOf(typeof style === 'string' ? style : builtIn(style)));
  return (stored, { s = '0', t }) => {
    if (t === 'b') return stored === '1' || stored === 'true' ? 'TRUE' : 'FALSE';
    // Such a cell has no time zone, so it must not pass through a Date.
    if (t === 'd')
      return stored
        .replace(/(T00:00:00)?(\.0+)?Z?$/, '')
        .replace('T', ' ')
        .trim();
    // Excel stores 1.1 as 1.1000000000000001. The digits of a long id must stay.
    return writers[Number(s)]?.(Number(stored)) ?? (/^-?\d+$/.test(stored) ? stored : String(Number(stored)));
  };
}
