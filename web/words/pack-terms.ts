// From texts and a caller's glossary to what cpp/bindings/learned.cpp reads.
import type { GlossaryEntry } from '../common/types.js';
import { GrowingInts, type Lists } from '../sets/lists.js';
import type { SetSnapshot } from '../sets/object-set.js';
import { Lexicon } from './lexicon.js';
import { type SideTexts, textsOfBoth } from './runs.js';
import { termFinder } from './term-finder.js';
import type { WholeWords } from './whole-words.js';

export interface PackedTerms {
  /** For each item, the ids of its terms. */
  a: Lists;
  b: Lists;
  /** How many ids there are. */
  count: number;
  /** The glossary's terms: a₀, b₀, a₁, b₁, … */
  links: Int32Array;
  /** For each link, above 0 and at most 1. */
  weights: Float64Array;
}

/** A job's glossary, if it has one. */
export function packGlossary(job: {
  a: SetSnapshot;
  b: SetSnapshot;
  glossary: GlossaryEntry[];
}): PackedTerms | undefined {
  const texts = job.glossary.length > 0 ? textsOfBoth(job) : undefined;
  return texts && packTerms(texts, job.glossary);
}

/** An item holds the glossary's terms that occur in its text and, given a `reader`, all its words too. */
export function packTerms(
  texts: SideTexts,
  glossary: GlossaryEntry[],
  lexicon = new Lexicon(),
  reader?: WholeWords,
): PackedTerms {
  const [a, b] = (['a', 'b'] as const).map((side): Lists => {
    const find = glossary.length > 0 ? termFinder(glossary.map((entry) => entry[side])) : () => [];
    const offsets = new Int32Array(texts[side].length + 1);
    const values = new GrowingInts();
    for (const [item, text] of texts[side].entries()) {
      const ids = new Set(reader?.read(text, side));
      for (const term of find(text)) ids.add(lexicon.meet(term, side));
      for (const id of ids) values.push(id);
      offsets[item + 1] = values.length;
    }
    return { offsets, values: values.view() };
  });
  const [inA, inB] = [new Set(a.values), new Set(b.values)];
  const links = new Map<string, { ends: number[]; weight: number }>();
  for (const entry of glossary) {
    const ends = [lexicon.meet(entry.a, 'a'), lexicon.meet(entry.b, 'b')];
    const isHeavier = entry.weight > (links.get(String(ends))?.weight ?? 0);
    if (isHeavier && inA.has(ends[0]) && inB.has(ends[1])) links.set(String(ends), { ends, weight: entry.weight });
  }
  const kept = [...links.values()];
  const heaviest = kept.reduce((most, { weight }) => Math.max(most, weight), 0);
  return {
    a,
    b,
    count: lexicon.size,
    links: Int32Array.from(kept.flatMap(({ ends }) => ends)),
    weights: Float64Array.from(kept, ({ weight }) => weight / heaviest),
  };
}
