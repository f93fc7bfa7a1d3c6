// A caller's links, checked against the sentences and put in order.
import { mention, refusal } from '../common/mention.js';
import { type KnownLinks, SIDES } from './input.js';

export interface DocumentRange {
  /** The place of the document's first sentence among those of all the documents, and its number of sentences. */
  a: { first: number; count: number };
  b: { first: number; count: number };
}

/** Sentences are counted over all the documents. */
export interface PackedLinks {
  /** For each document, each two-sided link's beginning and end in a, and then in b. */
  known: Int32Array[];
  /** For each side, ascending. */
  untranslated: Int32Array[];
}

export function packKnownLinks(known: KnownLinks, documents: DocumentRange[]): PackedLinks {
  const isPaired = ({ a, b }: KnownLinks[number]) => a.length > 0 && b.length > 0;
  const placesOf = (link: KnownLinks[number], side: 'a' | 'b') =>
    link[side].map((item) => documents[link.document][side].first + item);
  const byDocument = documents.map((): number[] => []);
  for (const [index, link] of known.entries()) byDocument[link.document].push(index);
  const cuts = byDocument.map((indices, document) => {
    checkSentences(known, indices, documents[document]);
    const paired = indices.filter((index) => isPaired(known[index])).sort((x, y) => known[x].a[0] - known[y].a[0]);
    checkOrder(known, paired);
    const sides = paired.flatMap((index) => SIDES.map((side) => placesOf(known[index], side)));
    return Int32Array.from(sides.flatMap((places) => [places[0], places[0] + places.length]));
  });
  const alone = known.filter((link) => !isPaired(link));
  const untranslated = SIDES.map((side) => Int32Array.from(alone.flatMap((link) => placesOf(link, side))).sort());
  return { known: cuts, untranslated };
}

const pathOf = (index: number) => `options.known[${index}]`;

function checkSentences(known: KnownLinks, indices: number[], ranges: DocumentRange): void {
  for (const side of SIDES) {
    const owners = new Map<number, number>();
    for (const index of indices) {
      for (const item of known[index][side]) {
        const names = `names sentence ${item} of ${side}`;
        const { count } = ranges[side];
        if (item >= count) throw refusal('invalid-option', pathOf(index), `${names}, whose last is ${count - 1}.`);
        const owner = owners.get(item);
        if (owner !== undefined)
          throw refusal('invalid-option', pathOf(index), `${names}, as does `, mention(pathOf(owner)), '.');
        owners.set(item, index);
      }
    }
  }
}

function checkOrder(known: KnownLinks, paired: number[]): void {
  const at = paired.findIndex((index, k) => k > 0 && known[index].b[0] < known[paired[k - 1]].b[0]);
  if (at < 0) return;
  const other = mention(pathOf(paired[at - 1]));
  throw refusal('invalid-option', pathOf(paired[at]), 'crosses ', other, '. Links keep the order of both texts.');
}
