// From sentences to what cpp/bindings/align.cpp reads.
import type { GlossaryEntry } from '../common/types.js';
import type { Lists } from '../sets/lists.js';
import { tokenise } from '../sets/tokenise.js';
import { type PackedTerms, packTerms } from '../words/pack-terms.js';
import type { Sentences } from './split.js';

/** Each list has an entry for every sentence of a, and then for every sentence of b. */
export interface PackedSentences {
  /** The number of sentences of a. */
  inA: number;
  words: Lists;
  spellings: Lists;
  glossary: PackedTerms;
  lengths: Int32Array;
  /** For each cue, its kind at the end of each sentence, from 0 to 15. */
  cues: Int32Array[];
}

const QUOTE = /["“”„«»「」『』]|(?<!\p{L})['‘’‚‹›]|['‘’‹›](?!\p{L})/u;
const QUESTION = /[?¿؟፧]/;
const EXCLAMATION = /[!¡]/;
const DASH = /[–—―]|(?<!\S)-/;

/** Marks that a translation tends to keep, in whatever script. */
const MARKS = [QUESTION, EXCLAMATION, QUOTE, DASH, /:/, /[;؛]/, /[([【]/, /[)\]】]/, /\.\.\./, /%/, /[,、،]/];
const STOPS = [/[.。।۔։።]/, QUESTION, EXCLAMATION, /:/, /[;؛]/, /[,、،]/];
const OPENINGS = [QUOTE, DASH, /\p{Ll}/u, /\p{N}/u, /[([【]/];
const ANY_MARK = new RegExp(MARKS.map(({ source }) => `(${source})`).join('|'), 'gu');
const ACCENTS = /[\u0300-\u036f]/g;

export function packSentences(a: Sentences[], b: Sentences[], glossary: GlossaryEntry[]): PackedSentences {
  const [inA, inB] = [a, b].map((texts) => texts.flatMap((text) => text.sentences));
  const plain = [...inA, ...inB].map((text) => text.normalize('NFKD').replace(ACCENTS, '').normalize('NFC').trim());
  const { words, spellings } = tokenise(plain.map(spellMarks));
  const breaks = [...a, ...b].flatMap((text) => text.breaks);
  return {
    inA: inA.length,
    words,
    spellings,
    glossary: packTerms({ a: inA, b: inB }, glossary),
    lengths: Int32Array.from(plain, (text) => text.replace(/\s+/g, '').length + 1),
    cues: [
      Int32Array.from(breaks, Number),
      Int32Array.from(plain, endingOf),
      Int32Array.from(plain, (_, index) => kindOf(plain[index + 1]?.[0] ?? '', OPENINGS)),
    ],
  };
}

/** Turns each mark into a word that no language has. */
const spellMarks = (text: string): string => text.replace(ANY_MARK, (mark, ...groups) => ` ǂ${groups.indexOf(mark)} `);

/** From 1, or 0 for none of them. */
const kindOf = (text: string, kinds: RegExp[]): number => kinds.findIndex((kind) => kind.test(text)) + 1;

/** The closing mark, and whether a quotation closes with it. */
function endingOf(sentence: string): number {
  const tail = /[^\p{L}\p{N}]*$/u.exec(sentence.slice(-6))?.[0] ?? '';
  return 2 * kindOf(tail, STOPS) + Number(QUOTE.test(tail));
}
