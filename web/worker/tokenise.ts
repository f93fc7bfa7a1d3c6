// Cuts text in any script into word ids. Stems and weights are the core's business.

/** List k is values[offsets[k]] up to, but not including, values[offsets[k + 1]]. */
export interface Lists {
  offsets: Int32Array;
  values: Int32Array;
}

export interface TokenisedDocuments {
  /** For each document, its word ids in reading order. */
  words: Lists;
  /** For each word id, its code points. */
  spellings: Lists;
  /** For each document, its number of code points. */
  lengths: Int32Array;
}

const UNSPACED_SCRIPTS =
  'Han Hiragana Katakana Bopomofo Yi Thai Lao Khmer Myanmar Tibetan Tai_Le Tai_Tham New_Tai_Lue Javanese Balinese';
/** The long-vowel, closing and repeat marks of Japanese, which Unicode gives no script. */
const UNSPACED_MARKS = '\\u30fc\\u3006\\u3031-\\u3035';
const UNSPACED = UNSPACED_SCRIPTS.split(' ').reduce((set, script) => `${set}\\p{Script=${script}}`, UNSPACED_MARKS);

/** An emoji is a word too. The bound keeps an endless word from overflowing the regular expression engine's stack. */
const WORD = /[\p{L}\p{M}\p{N}]{1,4096}|\p{Emoji_Presentation}/gu;
const UNSPACED_RUN = new RegExp(`([${UNSPACED}][${UNSPACED}\\p{M}]*)`, 'u');
const HANGUL_SYLLABLES = /[\uac00-\ud7a3]+/g;
const SURROGATE_PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

export function tokenise(texts: string[]): TokenisedDocuments {
  const vocabulary = new Map<string, number>();
  const words = packLists(texts.map((text) => wordIds(text, vocabulary)));
  return {
    words,
    spellings: packLists(Array.from(vocabulary.keys(), spell)),
    lengths: Int32Array.from(texts, (text) => text.replace(SURROGATE_PAIR, ' ').length),
  };
}

/** Adds the words it has not met before to `vocabulary`. */
function wordIds(text: string, vocabulary: Map<string, number>): Int32Array {
  const ids: number[] = [];
  for (const run of text.normalize('NFKC').toLowerCase().match(WORD) ?? []) {
    // A run already in the vocabulary is a whole word, so most text never reaches the splitter.
    const known = vocabulary.get(run);
    if (known !== undefined) ids.push(known);
    else for (const word of splitRun(run)) ids.push(intern(word, vocabulary));
  }
  return Int32Array.from(ids);
}

function intern(word: string, vocabulary: Map<string, number>): number {
  const id = vocabulary.get(word) ?? vocabulary.size;
  if (id === vocabulary.size) vocabulary.set(word, id);
  return id;
}

/** Without spaces to mark words, overlapping pairs of characters stand in for them. */
function splitRun(run: string): string[] {
  // `split` puts what the pattern captured at the odd positions.
  const parts = run.split(UNSPACED_RUN).flatMap((part, position) => (position % 2 ? characterPairs(part) : part));
  return parts.filter((part) => part !== '');
}

function characterPairs(run: string): string[] {
  const characters = Array.from(run);
  return characters.length === 1 ? characters : characters.slice(1).map((second, k) => characters[k] + second);
}

/** Hangul is spelt letter by letter, so that a word's first few code points are a stem as in other alphabets. */
function spell(word: string): number[] {
  const letters = word.replace(HANGUL_SYLLABLES, (syllables) => syllables.normalize('NFD'));
  return Array.from(letters, (letter) => letter.codePointAt(0) as number);
}

function packLists(lists: ArrayLike<number>[]): Lists {
  const offsets = new Int32Array(lists.length + 1);
  for (const [k, list] of lists.entries()) offsets[k + 1] = offsets[k] + list.length;
  const values = new Int32Array(offsets[lists.length]);
  for (const [k, list] of lists.entries()) values.set(list, offsets[k]);
  return { offsets, values };
}
