// `Intl.Segmenter` cuts a word that its dictionary lacks, such as a name, into pieces, and only one piece is linked.
// This gives that piece back the neighbours that it nearly always has where its translation is present.
import type { SideName } from './lexicon.js';
import type { PackedTerms } from './pack-terms.js';
import { GAP } from './whole-words.js';

export type WordPair = Record<SideName, number>;

/** Segments `start` up to `end` of one text, and the words of that text's partner. */
interface Spot {
  segments: Int32Array;
  start: number;
  end: number;
  partner: Int32Array;
}

const MOST_PAIRS_CONSULTED = 30;
const MOST_PAIRS_SEARCHED = 300;
const MOST_PIECES_A_SIDE = 4;
const LEAST_SHARE_OF_PAIRS = 0.75;
const LEAST_SHARE_OF_SPOTS = 0.5;
/** A piece is mostly one character. Two longer segments are more often a phrase, so they need more proof. */
const FEWEST_SPOTS_TO_JOIN_WORDS = 25;
/** A weaker link does not show that a segment is a word of its own. */
const LEAST_OWN_WEIGHT = 0.3;
/** Of all segments. A commoner one is a particle, which follows a name without being part of it. */
const PARTICLE_SHARE = 0.015;

export interface Corpus {
  words: PackedTerms;
  segments: Record<SideName, Int32Array[]>;
  /** The confident pairs of items. */
  pairs: WordPair[];
  /** The glossary, surest first. */
  links: (WordPair & { weight: number })[];
  spell(id: number, side: SideName): string;
}

/** Gives a function from a link to the whole spelling of its word on one side. */
export function mender({ words, segments, pairs, links, spell }: Corpus, side: SideName): (link: WordPair) => string {
  const other = side === 'a' ? 'b' : 'a';
  const firm = links.filter(({ weight }) => weight >= LEAST_OWN_WEIGHT);
  const translations = new Map(firm.reverse().map((link) => [link[side], link[other]]));
  const holders = new Map<number, WordPair[]>();
  const uses = new Int32Array(words.count);
  let total = 0;
  for (const pair of pairs) {
    for (const id of segments[side][pair[side]]) {
      if (id === GAP) continue;
      uses[id]++;
      total++;
      const held = holders.get(id);
      if (!held) holders.set(id, [pair]);
      else if (held.length < MOST_PAIRS_SEARCHED && held.at(-1) !== pair) held.push(pair);
    }
  }
  const isOneCharacter = (id: number) => [...spell(id, side)].length === 1;

  function spotsOf(link: WordPair): Spot[] {
    const { offsets, values } = words[other];
    const found: Spot[][] = [];
    for (const pair of holders.get(link[side]) ?? []) {
      const partner = values.subarray(offsets[pair[other]], offsets[pair[other] + 1]);
      if (!partner.includes(link[other])) continue;
      const own = segments[side][pair[side]];
      const spots: Spot[] = [];
      for (let at = own.indexOf(link[side]); at >= 0; at = own.indexOf(link[side], at + 1)) {
        spots.push({ segments: own, start: at, end: at + 1, partner });
      }
      if (found.push(spots) === MOST_PAIRS_CONSULTED) break;
    }
    return found.flat();
  }

  function isPiece(id: number, link: WordPair, spots: Spot[]): boolean {
    if (id === GAP || uses[id] > PARTICLE_SHARE * total) return false;
    const areBothWords = !isOneCharacter(id) && !isOneCharacter(link[side]);
    if (areBothWords && spots.length < FEWEST_SPOTS_TO_JOIN_WORDS) return false;
    // A word of its own has a translation of its own in the same pairs.
    const translation = translations.get(id) ?? link[other];
    return (
      translation === link[other] || 2 * spots.filter((s) => s.partner.includes(translation)).length < spots.length
    );
  }

  function mend(link: WordPair): string {
    let spots = spotsOf(link);
    const pieces = [link[side]];
    for (const before of [true, false]) {
      for (let added = 0; added < MOST_PIECES_A_SIDE; added++) {
        const usual = usualNeighbour(spots, ({ segments: own, start, end }) => own[before ? start - 1 : end] ?? GAP);
        if (!usual || !isPiece(usual.id, link, usual.spots)) break;
        pieces.splice(before ? 0 : pieces.length, 0, usual.id);
        spots = usual.spots.map((spot) =>
          before ? { ...spot, start: spot.start - 1 } : { ...spot, end: spot.end + 1 },
        );
      }
    }
    return pieces.map((id) => spell(id, side)).join('');
  }

  const mended = new Map<string, string>();
  return (link) => {
    const key = `${link.a},${link.b}`;
    if (!mended.has(key)) mended.set(key, mend(link));
    return mended.get(key) as string;
  };
}

function usualNeighbour(spots: Spot[], neighbourOf: (spot: Spot) => number): { id: number; spots: Spot[] } | undefined {
  const groups = new Map<number, Spot[]>();
  for (const spot of spots) {
    const id = neighbourOf(spot);
    if (!groups.get(id)?.push(spot)) groups.set(id, [spot]);
  }
  const countPairs = (some: Spot[]) => new Set(some.map(({ partner }) => partner)).size;
  const fewestPairs = Math.max(2, LEAST_SHARE_OF_PAIRS * countPairs(spots));
  for (const [id, group] of groups) {
    if (group.length > LEAST_SHARE_OF_SPOTS * spots.length && countPairs(group) >= fewestPairs)
      return { id, spots: group };
  }
  return undefined;
}
