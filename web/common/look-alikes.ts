// Characters that mean the same as others, and that NFKC leaves alone.

/** Text that fails this needs no folding of any kind. */
export const BEYOND_ASCII = /[^\0-\x7f]/;

const FIRST_RADICAL = 0x2e80;
/** From there on: Unicode's property Equivalent_Unified_Ideograph, or the radical itself where it has none. */
const IDEOGRAPHS = Array.from(
  '⺀厂乛乚乙亻冂𠘨刀刂卜㔾小小兀尣尢𡯂巳幺彑彐忄心扌攵⺚旡日月歺母民氵氺灬爫爫丬' +
    '牛犭王𤴔目示礻𥫗糹纟罓罒㓁冗𦉫羊𦍌𦍋耂肀聿肉𦥑艹艹艹虎衤覀西见角𧢲讠贝𧾷车辶辶' +
    '辶邑钅長镸长门𨸏阝雨青韦页风飞食𩙿飠饣𩠐马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀龟',
);
const RADICALS = /[\u2e80-\u2ef3\u2f00-\u2fd5]/g;

/** Far quicker than the exact test, and most texts fail it. */
const MAY_HOLD_DIGITS = /[\u0660-\u1c59\ua620-\uabf9\ud800-\ud83e\uff10-\uff19]/;
/** With the Arabic decimal and thousands marks. */
const OTHER_DIGITS = /[^\P{Nd}0-9]|[\u066b\u066c]/gu;
const DIGIT = /\p{Nd}/u;
const asciiDigits = new Map([
  ['\u066b', '.'],
  ['\u066c', ','],
]);

/** A font draws 長 and the radical ⻑ with one glyph, and many PDFs map that glyph to the radical. */
export const foldRadicals = (text: string): string =>
  text.replace(RADICALS, (radical) => IDEOGRAPHS[radical.charCodeAt(0) - FIRST_RADICAL] ?? radical.normalize('NFKC'));

export const foldDigits = (text: string): string =>
  MAY_HOLD_DIGITS.test(text)
    ? text.replace(OTHER_DIGITS, (digit) => asciiDigits.get(digit) ?? learnDigit(digit))
    : text;

export const foldLookAlikes = (text: string): string => foldDigits(foldRadicals(text));

/** Unicode keeps each script's digits together, from 0 to 9, though several such runs may adjoin. */
function learnDigit(digit: string): string {
  const point = digit.codePointAt(0) as number;
  let first = point;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  const ascii = String((point - first) % 10);
  asciiDigits.set(digit, ascii);
  return ascii;
}
