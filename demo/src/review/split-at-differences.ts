import { UNSPACED } from '../reasons/find-terms.ts';

/** Letters and digits are apart, so that K200 and K-200 do not differ. */
const WORD = new RegExp(`([${UNSPACED}]|\\p{N}+|(?:(?![${UNSPACED}])[\\p{L}\\p{M}])+)`, 'gu');

const plain = (word: string) => word.normalize('NFKC').toLowerCase();

/** A text in pieces, of which every second one is a word that one of the others lacks. An empty cell lacks nothing. */
export function splitAtDifferences(text: string, others: string[]): string[] {
  const vocabularies = others.map((other) => new Set(other.match(WORD)?.map(plain))).filter(({ size }) => size > 0);
  const pieces = [''];
  for (const [at, piece] of text.split(WORD).entries()) {
    if (at % 2 === 1 && vocabularies.some((words) => !words.has(plain(piece)))) pieces.push(piece, '');
    else pieces[pieces.length - 1] += piece;
  }
  return pieces;
}
