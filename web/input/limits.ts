// Past these sizes a call would exhaust WebAssembly's 4 GB or run for hours, so it is refused before any copy is made.
import { CksError } from '../error.js';
import type { Method } from '../protocol.js';

export const LIMITS = {
  /** In one set. */
  items: { auto: 10_000, cks: 3_000 } satisfies Record<Method, number>,
  /** In one matrix, such as the costs of `assign` or a set's vectors. */
  entries: 100_000_000,
  /** Over all the documents of one set. */
  characters: 50_000_000,
  /** Over all the images of one set, as given. */
  pixels: 250_000_000,
  /** Over all the images of one set, at the `size` asked for. */
  resampledPixels: 30_000_000,
};

export function checkLimit(path: string, amount: number, unit: string, limit: number, remedy: string): void {
  if (amount <= limit) return;
  const [has, most] = [amount, limit].map((count) => count.toLocaleString('en'));
  throw new CksError('too-large', `${path} has ${has} ${unit}, and the limit is ${most}. ${remedy}`);
}
