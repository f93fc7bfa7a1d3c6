import type { PairNames } from 'convex-kernelized-sorting/files';
import type { Decisions } from './decisions.ts';

/** Decisions outside the page go by the items' names, which hold when files are added or come in another order. */
export function nameDecisions({ known, forbidden }: Decisions, names: PairNames) {
  const named = ([a, b]: Decisions['known'][number]) => ({ a: names.a[a ?? -1] ?? null, b: names.b[b ?? -1] ?? null });
  return { known: known.map(named), forbidden: forbidden.map(named) };
}
