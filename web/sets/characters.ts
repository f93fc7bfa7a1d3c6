// The part that each character plays in a word, as bit flags.

/** A letter, a mark or a digit. */
export const IN_WORD = 1;
export const MARK = 2;
/** Of a script that puts no spaces between words. */
export const UNSPACED = 4;
export const EMOJI = 8;
const LOOKED_UP = 16;

const UNSPACED_SCRIPTS =
  'Han Hiragana Katakana Bopomofo Yi Thai Lao Khmer Myanmar Tibetan Tai_Le Tai_Tham New_Tai_Lue Javanese Balinese';
/** The long-vowel, closing and repeat marks of Japanese, which Unicode gives no script. */
const UNSPACED_MARKS = '\\u30fc\\u3006\\u3031-\\u3035';
const CODE_POINTS = 0x110000;

/** Asks the regular expressions about each character only once. */
export class CharacterFlags {
  readonly #known = new Uint8Array(CODE_POINTS);
  readonly #patterns: [flag: number, pattern: RegExp][] = [
    [IN_WORD, /[\p{L}\p{M}\p{N}]/u],
    [MARK, /\p{M}/u],
    [UNSPACED, new RegExp(`[${UNSPACED_MARKS}${UNSPACED_SCRIPTS.replace(/(\w+) ?/g, '\\p{Script=$1}')}]`, 'u')],
    [EMOJI, /\p{Emoji_Presentation}/u],
  ];

  of(point: number): number {
    return this.#known[point] || this.#lookUp(point);
  }

  #lookUp(point: number): number {
    const character = String.fromCodePoint(point);
    this.#known[point] = this.#patterns.reduce(
      (all, [flag, pattern]) => (pattern.test(character) ? all | flag : all),
      LOOKED_UP,
    );
    return this.#known[point];
  }
}
