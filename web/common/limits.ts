// Past these sizes a call would exhaust WebAssembly's 4 GB or run for hours, so it is refused before any copy is made.
import { refusal } from './mention.js';
import type { MatchOptions } from './types.js';

export const LIMITS = {
  /** In one set under 'auto', where a number is kept for every two items. */
  denseItems: 10_000,
  /** In one set under 'auto', where none is: both sets are of one kind, and that kind allows it. */
  sparseItems: 250_000,
  /** The same, when both sets are records. */
  records: 1_000_000,
  /** In one set under the other methods. */
  items: {
    cks: 3_000,
    ks: 2_000,
    'ks-p': 1_000,
    lsom: 1_000,
    manifold: 1_000,
    cca: 2_000,
    length: 2_000,
  } satisfies Record<Exclude<MatchOptions['method'], 'auto' | undefined>, number>,
  layout: { items: 3_000, cells: 1_000_000, points: 100_000 },
  /** On one side of `align`, over all the texts. */
  align: { sentences: 250_000, characters: 30_000_000 },
  /** In one matrix, such as the costs of `assign` or a set's vectors. */
  entries: 100_000_000,
  /** In one set of records, not counting those that are empty throughout. */
  columns: 200,
  edges: 5_000_000,
  /** In sparse `hints`. */
  hintPairs: 10_000_000,
  glossaryEntries: 1_000_000,
  /** On either side of `fitMap`. */
  mapColumns: 4_096,
  /** Over all the documents or labels of one set. */
  characters: 100_000_000,
  /** Over all the cells of one set of records. */
  recordCharacters: 250_000_000,
};

export function checkLimit(path: string, amount: number, unit: string, limit: number, remedy: string): void {
  if (amount <= limit) return;
  const [has, most] = [amount, limit].map((count) => count.toLocaleString('en'));
  throw refusal('too-large', path, `has ${has} ${unit}, and the limit is ${most}. ${remedy}`);
}
