// Cuts a text into sentences. Only white space changes: a line that was wrapped is joined again.
import { isUnspaced } from '../words/runs.js';
import { spaceBetween } from './join.js';

export interface Sentences {
  sentences: string[];
  /** For each sentence, whether it ends a paragraph. */
  breaks: boolean[];
}

/** In columns. Nobody wraps text narrower or wider than this. */
const WRAP_WIDTHS = { least: 25, most: 200 };
/** A line is full if, with the next word, it reaches this share of the width. Proportional type varies that much. */
const FULL_LINE = 0.85;
/** Intl.Segmenter takes time in the square of a string's length, so it is given this many characters at a time. */
const WINDOW = 1000;

const WIDE = /[\u2e80-\ud7a3\uff00-\uff60]/g;
const ENDS_SENTENCE = /\p{Sentence_Terminal}[\p{Pe}\p{Pf}\p{Pi}"'\s]*$/u;
const ENDS_QUOTATION = /[\p{Pf}\p{Pi}"')]\s*$/u;
const BROKEN_WORD = /\p{L}[-\u00ad]$/u;
const STARTS_ITEM = /^(?:[•◦▪*#>|-]+|\d{1,2}[.)])\s/;
/** Unicode's rules end a sentence after an initial, a title or the number of a list's item. */
const ENDS_TOO_SOON = /(?:(?<![\p{L}\p{N}°])(?:\p{Lu}|Mrs?|Ms|Mme|Dr|Prof|St|Sra?|Nr|vs)|^\d{1,2}(?:\.\d+)*)\. *$/u;

export function splitSentences(text: string | string[]): Sentences {
  if (typeof text !== 'string') return { sentences: text, breaks: text.map(() => false) };
  // A fixed locale gives every user the same sentences, and so the same indices.
  const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });
  const paragraphs = paragraphsOf(text).map((paragraph) => sentencesOf(paragraph, segmenter));
  return {
    sentences: paragraphs.flat(),
    breaks: paragraphs.flatMap((sentences) => sentences.map((_, index) => index === sentences.length - 1)),
  };
}

const widthOf = (line: string) => line.length + (line.match(WIDE)?.length ?? 0);

function paragraphsOf(text: string): string[] {
  const blocks = text
    .replace(/\r\n?|[\v\f\x85\u2028]/g, '\n')
    .split(/\n\s*\n|\u2029/)
    .map((block) => block.split('\n').flatMap((line) => line.trim() || []));
  const width = wrapWidth(blocks);
  const paragraphs: string[] = [];
  let last = '';
  for (const lines of blocks) {
    for (const [index, line] of lines.entries()) {
      const goesOn = !endsSentence(last) && /^\p{Ll}/u.test(line);
      const isFull = widthOf(last) + widthOf(firstWord(line)) >= FULL_LINE * width && !STARTS_ITEM.test(line);
      // A sentence also runs on over the blank line between two pages.
      const isWrapped = index > 0 ? goesOn || isFull : isFull && (goesOn || (hasNoCase(line) && !endsSentence(last)));
      if (last && isWrapped)
        paragraphs[paragraphs.length - 1] += (BROKEN_WORD.test(last.slice(-2)) ? '' : spaceBetween(last, line)) + line;
      else paragraphs.push(line);
      last = line;
    }
  }
  return paragraphs;
}

const endsSentence = (line: string) => ENDS_SENTENCE.test(line.slice(-8));
const firstWord = (line: string) => (isUnspaced(line) ? line[0] : line.split(' ', 1)[0]);
const hasNoCase = (line: string) => /^\p{Lo}/u.test(line);

/** The width at which the text was wrapped, or Infinity. Most lines of a wrapped text are full, and stop anywhere. */
function wrapWidth(blocks: string[][]): number {
  const inner = blocks.flatMap((lines) => lines.slice(0, -1));
  const open = inner.filter((line) => !endsSentence(line)).map(widthOf);
  const width = open.sort((x, y) => x - y)[Math.floor(0.75 * open.length)];
  const full = open.filter((each) => Math.abs(each - width) <= width / 4).length;
  return 3 * full > inner.length && width >= WRAP_WIDTHS.least && width <= WRAP_WIDTHS.most ? width : Infinity;
}

function sentencesOf(paragraph: string, segmenter: Intl.Segmenter): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const found of boundariesOf(paragraph, segmenter)) {
    const end = mendBoundary(paragraph, found);
    if (end <= start || end >= paragraph.length) continue;
    const [before, after] = [paragraph.slice(Math.max(start, end - 16), end), paragraph.slice(end, end + 2)];
    if (ENDS_TOO_SOON.test(before) || (ENDS_QUOTATION.test(before) && /^[\p{Ll},]/u.test(after))) continue;
    sentences.push(paragraph.slice(start, end).trim());
    start = end;
  }
  return [...sentences, paragraph.slice(start).trim()];
}

/** Unicode's rules part a French quotation from its closing mark, and a Chinese one from its opening mark. */
function mendBoundary(text: string, at: number): number {
  const closing = /^[»›](?:\s+|$|(?=,))/.exec(text.slice(at, at + 8))?.[0] ?? '';
  const opening = /(?<=[。！？][”’」』]*)[“‘「『（《]+$/.exec(text.slice(Math.max(at - 8, 0), at))?.[0] ?? '';
  return at + closing.length - opening.length;
}

function* boundariesOf(text: string, segmenter: Intl.Segmenter): Generator<number> {
  for (let start = 0, size = WINDOW; start < text.length; ) {
    const lengths = Array.from(segmenter.segment(text.slice(start, start + size)), ({ segment }) => segment.length);
    // The last segment is cut short, and the end of the one before it was judged by what follows.
    if (start + size < text.length) lengths.splice(-2);
    size = lengths.length > 0 ? WINDOW : 2 * size;
    for (const length of lengths) {
      start += length;
      yield start;
    }
  }
}
