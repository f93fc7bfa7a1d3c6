// The solver's links, as the user's decisions amend them.
import { groups, range } from 'd3-array';
import { opposite, SIDES, type Side } from '../problem.ts';
import { SURE } from '../results/entries.ts';
import type { KnownLink, Span, Texts } from './decisions.ts';

export interface Line extends Span {
  /** The solver's estimate for this very link, if it made one. */
  confidence?: number;
  /** Present if the user has confirmed it. */
  known?: KnownLink;
}

/** How many sentences of each side lie before a place between two links. */
type Cut = [a: number, b: number];

export const isTranslated = ({ a, b }: Span) => a.length > 0 && b.length > 0;

export const isDoubtful = ({ known, confidence = 0 }: Line) => !known && confidence < SURE;

export const spanKey = ({ a, b }: Span) => `${a} ${b}`;

/** Every sentence is in exactly one line, and the lines are in order. */
export function listLines(texts: Texts, known: KnownLink[]): Line[] {
  const ratings = new Map(texts.links.map((link) => [spanKey(link), link.confidence]));
  let lines = aroundLinks(texts, known.filter(isTranslated));
  for (const side of SIDES)
    lines = setApart(
      lines,
      side,
      known.filter((link) => link[opposite(side)].length === 0),
    );
  return lines.map((line) => (line.known ? line : { ...line, confidence: ratings.get(spanKey(line)) }));
}

/** Between two known links the solver's cuts stand, each pushed in as far as it must be. */
function aroundLinks(texts: Texts, known: KnownLink[]): Line[] {
  const cuts: Cut[] = [[0, 0]];
  for (const { a, b } of texts.links) {
    const [before, beforeB] = cuts.at(-1) as Cut;
    cuts.push([before + a.length, beforeB + b.length]);
  }
  const lines: Line[] = [];
  let at: Cut = [0, 0];
  let next = 0;
  function fillUpTo(end: Cut) {
    for (; next < cuts.length; next++) {
      const cut = cuts[next] as Cut;
      const to = cut.map((count, side) => Math.max(at[side] as number, Math.min(count, end[side] as number))) as Cut;
      if (to[0] > at[0] || to[1] > at[1]) lines.push({ a: range(at[0], to[0]), b: range(at[1], to[1]) });
      at = to;
      if (cut[0] >= end[0] && cut[1] >= end[1]) return;
    }
  }
  for (const link of known) {
    fillUpTo([link.a[0] as number, link.b[0] as number]);
    lines.push({ a: link.a, b: link.b, known: link });
    at = [at[0] + link.a.length, at[1] + link.b.length];
  }
  fillUpTo([texts.a.length, texts.b.length]);
  return lines;
}

/** Takes the sentences that are known to be untranslated out of their lines. The other side stays with the first that is left. */
function setApart(lines: Line[], side: Side, untranslated: KnownLink[]): Line[] {
  const owners = new Map(untranslated.flatMap((link) => link[side].map((place) => [place, link])));
  const lineOf = (own: number[], other: number[]): Line => (side === 'a' ? { a: own, b: other } : { a: other, b: own });
  return lines.flatMap((line) => {
    if (!line[side].some((place) => owners.has(place))) return line;
    let other = line[opposite(side)];
    // Each owned sentence is a run by itself, and ends the run before it.
    let run = 0;
    const runs = groups(line[side], (place) => (owners.has(place) ? -++run : run));
    const parts = runs.flatMap(([, places]): Line[] => {
      const owner = owners.get(places[0] as number);
      if (owner) return owner[side][0] === places[0] ? [{ ...lineOf(owner[side], []), known: owner }] : [];
      const part = lineOf(places, other);
      other = [];
      return [part];
    });
    return other.length > 0 ? [...parts, lineOf([], other)] : parts;
  });
}
