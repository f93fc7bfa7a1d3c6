// Words as a reader knows them. The match itself counts stems and pairs of characters, which is quicker.
import type { Lexicon, SideName } from './lexicon.js';
import { hasUnspaced } from './runs.js';

/** The bound keeps `Intl.Segmenter` linear: under Node 20 each segment costs the length of its whole input. */
const RUN = /[\p{L}\p{M}\p{N}]{1,1000}(?:['’]\p{L}[\p{L}\p{M}]{0,100})?/gu;

/** Stands where two segments do not touch. */
export const GAP = -1;

export class WholeWords {
  /** For each text read, the ids of its segments in scripts without spaces, in order. */
  readonly segments: Record<SideName, Int32Array[]> = { a: [], b: [] };
  readonly #lexicon: Lexicon;
  #segmenter: Intl.Segmenter | undefined;

  constructor(lexicon: Lexicon) {
    this.#lexicon = lexicon;
  }

  /** The ids of the words of that side's next text. */
  read(text: string, side: SideName): number[] {
    const words: number[] = [];
    const segments: number[] = [];
    for (const run of text.match(RUN) ?? []) {
      if (!hasUnspaced(run)) {
        words.push(this.#lexicon.meet(run, side));
        continue;
      }
      this.#segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
      for (const { segment, isWordLike } of this.#segmenter.segment(run)) {
        const id = isWordLike ? this.#lexicon.meet(segment, side) : GAP;
        if (isWordLike) words.push(id);
        segments.push(hasUnspaced(segment) ? id : GAP);
      }
      segments.push(GAP);
    }
    this.segments[side].push(Int32Array.from(segments));
    return words;
  }
}
