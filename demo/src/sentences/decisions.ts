// A decision on sentences goes by what they say, so it holds through any edit of the sets that leaves them be.
import type { AlignedDocument } from 'convex-kernelized-sorting';
import { group, range } from 'd3-array';
import { printOf } from '../input/prints.ts';
import { onceEach } from '../memo.ts';
import { SIDES, type Side } from '../problem.ts';

/** Which document a text is. It is known again by either. */
export interface TextId {
  name: string;
  print: number;
}

/** A text and its translation. A link that was given to the solver has no confidence. */
export interface Texts extends Omit<AlignedDocument, 'links'> {
  ids: Record<Side, TextId>;
  links: (Span & { confidence?: number })[];
}

/** Neighbouring sentences of each side. */
export type Span = Record<Side, number[]>;

/** These sentences translate each other or, if one side has none, are untranslated. */
export interface LinkDecision {
  ids: Record<Side, TextId>;
  /** Where they began, and the print of each. */
  starts: Record<Side, number>;
  prints: Span;
}

export interface KnownLink extends Span {
  decision: LinkDecision;
}

const printsIn = onceEach((sentences: string[]) => sentences.map(printOf));
const placesIn = onceEach((prints: number[]) => group(range(prints.length), (place) => prints[place]));

export function decisionOn(texts: Texts, { a, b }: Span): LinkDecision {
  const printsOf = (side: Side, places: number[]) => places.map((place) => printsIn(texts[side])[place] as number);
  return {
    ids: texts.ids,
    starts: { a: a[0] ?? 0, b: b[0] ?? 0 },
    prints: { a: printsOf('a', a), b: printsOf('b', b) },
  };
}

/** Where the sentences were, if the text is the same. Otherwise the one place where they now are. */
function findSide(texts: Texts, { ids, starts, prints }: LinkDecision, side: Side): number[] | undefined {
  const [all, wanted] = [printsIn(texts[side]), prints[side]];
  const fits = (start: number) => wanted.every((print, offset) => all[start + offset] === print);
  const isUnmoved = wanted.length === 0 || (ids[side].print === texts.ids[side].print && fits(starts[side]));
  const [start, other] = isUnmoved ? [starts[side]] : (placesIn(all).get(wanted[0]) ?? []).filter(fits);
  return start === undefined || other !== undefined ? undefined : range(start, start + wanted.length);
}

/** The decisions that apply to these texts and can stand together, the later first served. In the order of the texts. */
export function knownLinks(texts: Texts, decisions: LinkDecision[]): KnownLink[] {
  const isOwn = ({ ids }: LinkDecision) =>
    SIDES.every((side) => ids[side].name === texts.ids[side].name || ids[side].print === texts.ids[side].print);
  const used = { a: new Set<number>(), b: new Set<number>() };
  const found = decisions
    .filter(isOwn)
    .reverse()
    .flatMap((decision) => {
      const [a, b] = SIDES.map((side) => findSide(texts, decision, side));
      if (!a || !b || a.some((place) => used.a.has(place)) || b.some((place) => used.b.has(place))) return [];
      for (const place of a) used.a.add(place);
      for (const place of b) used.b.add(place);
      return { a, b, decision };
    });
  // An edit may have moved a sentence past others.
  let reached = -1;
  return found
    .sort((first, second) => (first.a[0] ?? -1) - (second.a[0] ?? -1))
    .filter(({ a, b: [start] }) => {
      if (a.length === 0 || start === undefined) return true;
      reached = Math.max(reached, start);
      return reached === start;
    });
}
