// Texts as the core compares their spellings: letter by letter, without case or accents.

import { BEYOND_ASCII, foldLookAlikes } from '../common/look-alikes.js';
import { GrowingInts, type Lists } from './lists.js';

/** The texts share this many letters equally, though each may keep `FEWEST_LETTERS`. */
const LETTERS_IN_ALL = 6_000_000;
const FEWEST_LETTERS = 160;
const SPACE = 0x20;
const ACCENTS = { first: 0x300, last: 0x36f };

/** For each text, its opening code points. Punctuation is kept, and a run of white space is one space. */
export function lettersOf(texts: string[]): Lists {
  const most = Math.max(FEWEST_LETTERS, Math.floor(LETTERS_IN_ALL / texts.length));
  const offsets = new Int32Array(texts.length + 1);
  const letters = new GrowingInts();
  for (const [index, text] of texts.entries()) {
    append((BEYOND_ASCII.test(text) ? foldLookAlikes(text).normalize('NFKD') : text).toLowerCase(), most, letters);
    offsets[index + 1] = letters.length;
  }
  return { offsets, values: letters.view() };
}

function append(text: string, most: number, letters: GrowingInts): void {
  const start = letters.length;
  let spaceIsDue = false;
  for (let at = 0; at < text.length; at++) {
    const point = text.codePointAt(at) as number;
    if (point > 0xffff) at++;
    if (isWhiteSpace(point)) spaceIsDue = letters.length > start;
    else if (point < ACCENTS.first || point > ACCENTS.last) {
      if (letters.length - start + Number(spaceIsDue) >= most) return;
      if (spaceIsDue) letters.push(SPACE);
      letters.push(point);
      spaceIsDue = false;
    }
  }
}

/** NFKD has already turned the other kinds of space into plain ones. */
function isWhiteSpace(point: number): boolean {
  if (point <= SPACE) return point === SPACE || (point >= 0x09 && point <= 0x0d);
  return point === 0x85 || point === 0x1680 || point === 0x2028 || point === 0x2029;
}
