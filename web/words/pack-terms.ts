// From texts and a caller's glossary to what cpp/bindings/learned.cpp reads.
import type { GlossaryEntry } from '../common/types.js';
import type { Lists } from '../sets/lists.js';
import type { Lexicon, SideName } from './lexicon.js';
import { termFinder } from './term-finder.js';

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

/** An item holds the glossary's terms that occur in its text, and whatever `wordsOf` finds there. */
export function packTerms(
  texts: Record<SideName, string[]>,
  glossary: GlossaryEntry[],
  lexicon: Lexicon,
  wordsOf: (text: string) => string[] = () => [],
): PackedTerms {
  function* termsOfItems(side: SideName) {
    const find = glossary.length > 0 ? termFinder(glossary.map((entry) => entry[side])) : () => [];
    for (const text of texts[side]) yield wordsOf(text).concat(find(text));
  }
  const [a, b] = [lexicon.list('a', termsOfItems('a')), lexicon.list('b', termsOfItems('b'))];
  const [inA, inB] = [new Set(a.values), new Set(b.values)];
  const links = new Map<string, { ends: number[]; weight: number }>();
  for (const entry of glossary) {
    const ends = [lexicon.idOf(entry.a, 'a'), lexicon.idOf(entry.b, 'b')];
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
