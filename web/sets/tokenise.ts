// Cuts text in any script into word ids. Stems and weights are the core's business.

import { BEYOND_ASCII, foldLookAlikes } from '../common/look-alikes.js';
import { CharacterFlags, EMOJI, IN_WORD, MARK, UNSPACED } from './characters.js';
import { GrowingInts, type Lists } from './lists.js';
import { Vocabulary } from './vocabulary.js';

export interface TokenisedDocuments {
  /** For each document, its word ids in reading order. */
  words: Lists;
  /** For each word id, its code points. */
  spellings: Lists;
  /** For each document, its number of code points. */
  lengths: Int32Array;
}

/** An endless word is cut after this many code points. */
const LONGEST_RUN = 4096;
const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;
const HANGUL_SYLLABLES = { first: 0xac00, last: 0xd7a3 };

export function tokenise(texts: string[]): TokenisedDocuments {
  const reader = new WordReader();
  const offsets = new Int32Array(texts.length + 1);
  for (const [index, text] of texts.entries()) {
    reader.read((BEYOND_ASCII.test(text) ? foldLookAlikes(text).normalize('NFKC') : text).toLowerCase());
    offsets[index + 1] = reader.ids.length;
  }
  return {
    words: { offsets, values: reader.ids.view() },
    spellings: spell(reader.vocabulary.words()),
    lengths: Int32Array.from(texts, (text) => text.replace(SURROGATE_PAIR, ' ').length),
  };
}

class WordReader {
  readonly ids = new GrowingInts();
  readonly vocabulary = new Vocabulary();
  readonly #flags = new CharacterFlags();
  /** The code points of the run of letters, marks and digits that is being read. */
  readonly #run = new Int32Array(LONGEST_RUN);

  read(text: string): void {
    const run = this.#run;
    let length = 0;
    let flagsOfRun = 0;
    for (let at = 0; at < text.length; at++) {
      const point = text.codePointAt(at) as number;
      if (point > 0xffff) at++;
      const flags = this.#flags.of(point);
      if (flags & IN_WORD) {
        run[length++] = point;
        flagsOfRun |= flags;
        if (length < LONGEST_RUN) continue;
      }
      this.#addRun(length, flagsOfRun);
      length = 0;
      flagsOfRun = 0;
      // An emoji is a word too.
      if ((flags & (EMOJI | IN_WORD)) === EMOJI) {
        run[0] = point;
        this.#addWord(0, 1);
      }
    }
    this.#addRun(length, flagsOfRun);
  }

  #addRun(length: number, flagsOfRun: number): void {
    if (length === 0) return;
    // A run that has already been met as a pair of characters is that pair.
    if (!(flagsOfRun & UNSPACED) || (length === 2 && this.vocabulary.has(this.#run, 0, 2))) {
      this.#addWord(0, length);
      return;
    }
    const has = (at: number, flags: number) => (this.#flags.of(this.#run[at]) & flags) !== 0;
    for (let start = 0, end = 1; start < length; start = end++) {
      const unspaced = has(start, UNSPACED);
      while (end < length && (unspaced ? has(end, UNSPACED | MARK) : !has(end, UNSPACED))) end++;
      if (!unspaced || end === start + 1) this.#addWord(start, end);
      // Without spaces to mark words, overlapping pairs of characters stand in for them.
      else for (let at = start; at + 1 < end; at++) this.#addWord(at, at + 2);
    }
  }

  #addWord(start: number, end: number): void {
    this.ids.push(this.vocabulary.idOf(this.#run, start, end));
  }
}

/** Hangul is spelt letter by letter, so that a word's first few code points are a stem as in other alphabets. */
function spell(words: Lists): Lists {
  const offsets = new Int32Array(words.offsets.length);
  const letters = new GrowingInts();
  for (let id = 0; id + 1 < offsets.length; id++) {
    for (let at = words.offsets[id]; at < words.offsets[id + 1]; at++) {
      const point = words.values[at];
      if (point < HANGUL_SYLLABLES.first || point > HANGUL_SYLLABLES.last) letters.push(point);
      else for (const letter of String.fromCharCode(point).normalize('NFD')) letters.push(letter.charCodeAt(0));
    }
    offsets[id + 1] = letters.length;
  }
  return { offsets, values: letters.view() };
}
