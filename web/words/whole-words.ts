// Words as a reader knows them. The match itself counts stems and pairs of characters, which is quicker.
import { hasUnspaced } from './runs.js';

/** The bound keeps `Intl.Segmenter` linear: under Node 20 each segment costs the length of its whole input. */
const RUN = /[\p{L}\p{M}\p{N}]{1,1000}(?:['’]\p{L}[\p{L}\p{M}]{0,100})?/gu;

let segmenter: Intl.Segmenter | undefined;

export function wholeWords(text: string): string[] {
  const words: string[] = [];
  for (const run of text.match(RUN) ?? []) {
    if (!hasUnspaced(run)) {
      words.push(run);
      continue;
    }
    segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
    for (const { segment, isWordLike } of segmenter.segment(run)) if (isWordLike) words.push(segment);
  }
  return words;
}
