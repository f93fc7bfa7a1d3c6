// A caller's links, checked against the sentences and put in order.
import { mention, refusal } from '../common/mention.js';
import { type KnownLinks, SIDES } from './input.js';

export interface DocumentRange {
  /** The place of the document's first sentence among those of all the documents, and its number of sentences. */
  a: { first: number; count: number };
  b: { first: number; count: number };
}

/** For each document, each link's beginning and end in a and then in b, counted over all the documents. */
export function packKnownLinks(known: KnownLinks, documents: DocumentRange[]): Int32Array[] {
  const byDocument = documents.map((): number[] => []);
  for (const [index, link] of known.entries()) byDocument[link.document].push(index);
  return byDocument.map((indices, document) => {
    const ranges = documents[document];
    indices.sort((x, y) => (known[x].a[0] ?? -1) - (known[y].a[0] ?? -1));
    checkSentences(known, indices, ranges);
    checkOrder(known, indices);
    const cuts = (index: number) =>
      SIDES.flatMap((side) => {
        const begin = ranges[side].first + (known[index][side][0] ?? 0);
        return [begin, begin + known[index][side].length];
      });
    return Int32Array.from(indices.flatMap(cuts));
  });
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

function checkOrder(known: KnownLinks, indices: number[]): void {
  const paired = indices.filter((index) => known[index].a.length > 0 && known[index].b.length > 0);
  const at = paired.findIndex((index, k) => k > 0 && known[index].b[0] < known[paired[k - 1]].b[0]);
  if (at < 0) return;
  const other = mention(pathOf(paired[at - 1]));
  throw refusal('invalid-option', pathOf(paired[at]), 'crosses ', other, '. Links keep the order of both texts.');
}
