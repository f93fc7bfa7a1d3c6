// pdf.js reverses right-to-left text letter by letter, which also reverses the letters of one glyph: السلام becomes
// السالم. Only the page's glyphs show where that happened.
import { type Piece, RIGHT_TO_LEFT } from './pdf-lines.js';

/** A number is a step of the pen. */
export type Glyph = { unicode: string } | number;

const WORDS = new RegExp(`${RIGHT_TO_LEFT.source}+`, 'gu');
/** How far ahead a word is sought, past glyphs that the text leaves out, such as those off the page. */
const MOST_PASSED_LETTERS = 500;

const reversed = (text: string) => [...text].reverse().join('');

export function mendLigatures(pieces: Piece[], glyphs: Glyph[]): Piece[] {
  const letters = glyphs.map((glyph) =>
    typeof glyph === 'number' ? '' : (glyph.unicode.match(WORDS)?.join('') ?? ''),
  );
  const drawn = letters.join('');
  const mended = letters.map(reversed).join('');
  if (drawn === mended) return pieces;

  let next = 0;
  function mend(word: string): string {
    const passed = drawn.slice(next, next + MOST_PASSED_LETTERS + word.length).indexOf(reversed(word));
    if (passed < 0) return word;
    next += passed + word.length;
    return reversed(mended.slice(next - word.length, next));
  }
  return pieces.map((piece) => {
    const words = piece.str.match(WORDS) ?? [];
    // The glyphs run from the left, where a right-to-left piece has its last word.
    const right = piece.dir === 'rtl' ? words.reverse().map(mend) : words.map(mend).reverse();
    return { ...piece, str: piece.str.replace(WORDS, () => right.pop() ?? '') };
  });
}
