import { asPattern } from '../format.ts';

/** Scripts that put no spaces between words. */
export const UNSPACED = '\\p{scx=Han}\\p{scx=Hira}\\p{scx=Kana}\\p{scx=Thai}\\p{scx=Lao}\\p{scx=Khmr}\\p{scx=Mymr}';
const STARTS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const ENDS_UNSPACED = new RegExp(`[${UNSPACED}]$`, 'u');
const WORD_CHARACTER = `(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}]`;

function wholeWord(term: string): string {
  const before = STARTS_UNSPACED.test(term) ? '' : `(?<!${WORD_CHARACTER})`;
  const after = ENDS_UNSPACED.test(term) ? '' : `(?!${WORD_CHARACTER})`;
  return `${before}(?:${asPattern(term)})${after}`;
}

/** A text in pieces, of which every second one is one of the terms, as a whole word in any case. */
export function splitAtTerms(text: string, terms: string[]): string[] {
  const longestFirst = terms.filter(Boolean).sort((first, second) => second.length - first.length);
  if (longestFirst.length === 0) return [text];
  return text.split(new RegExp(`(${longestFirst.map(wholeWord).join('|')})`, 'iu'));
}
