// Decisions outside the page go by the items' names, which hold when files are added or come in another order.
import { type PairNames, parsePairs } from 'convex-kernelized-sorting/files';
import type { Decisions } from './decisions.ts';

interface NamedLink {
  a: string | null;
  b: string | null;
}

export function nameDecisions({ known, forbidden }: Decisions, names: PairNames) {
  const named = ([a, b]: Decisions['known'][number]) => ({ a: names.a[a ?? -1] ?? null, b: names.b[b ?? -1] ?? null });
  return { known: known.map(named), forbidden: forbidden.map(named) };
}

/** The decisions in the page's JSON export. In any other table of pairs, every row counts as confirmed. */
export async function readDecisions(
  file: File,
  names: PairNames,
): Promise<{ decisions: Decisions; unplaced: string[] }> {
  const { known, unplaced } = await parsePairs(file, names);
  const text = await file.text();
  const saved = text.trimStart().startsWith('{') ? JSON.parse(text).decisions : undefined;
  if (saved) return placeDecisions(saved, names);
  return {
    decisions: { known, forbidden: [] },
    unplaced: unplaced.map(({ row, message }) => `Row ${row}: ${message}`),
  };
}

function placeDecisions(saved: Record<keyof Decisions, NamedLink[]>, names: PairNames) {
  const decisions: Decisions = { known: [], forbidden: [] };
  const unplaced: string[] = [];
  for (const kind of ['known', 'forbidden'] as const) {
    if (!Array.isArray(saved[kind])) throw new Error(`Its "decisions" has no list "${kind}".`);
    for (const link of saved[kind]) {
      const a = link.a === null ? null : names.a.indexOf(link.a);
      const b = link.b === null ? null : names.b.indexOf(link.b);
      if (a === -1) unplaced.push(`Set A has no item "${link.a}".`);
      else if (b === -1) unplaced.push(`Set B has no item "${link.b}".`);
      else if (a !== null && b !== null) decisions[kind].push([a, b]);
      else if (kind === 'known' && a !== b) decisions.known.push([a, b]);
    }
  }
  return { decisions, unplaced };
}
