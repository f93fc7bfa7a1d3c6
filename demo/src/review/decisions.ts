import type { MatchOptions } from 'convex-kernelized-sorting';
import type { ItemRef } from '../problem.ts';

/** What the user has ruled, in the form that `match` takes. A later ruling overrides any that it contradicts. */
export type Decisions = Required<Pick<MatchOptions, 'known' | 'forbidden'>>;

export const NO_DECISIONS: Decisions = { known: [], forbidden: [] };

type Link = Decisions['known'][number];

export const linkKey = ([a, b]: Link) => `${a},${b}`;

function without<T extends Link>(links: T[], unwanted: Link[]): T[] {
  const keys = new Set(unwanted.map(linkKey));
  return links.filter((link) => !keys.has(linkKey(link)));
}

export function settle({ known, forbidden }: Decisions, links: Link[]): Decisions {
  const settledA = new Set(links.flatMap(([a]) => a ?? []));
  const settledB = new Set(links.flatMap(([, b]) => b ?? []));
  const untouched = known.filter(([a, b]) => !settledA.has(a ?? -1) && !settledB.has(b ?? -1));
  return { known: [...untouched, ...links], forbidden: without(forbidden, links) };
}

export function markAlone(decisions: Decisions, { side, index }: ItemRef): Decisions {
  return settle(decisions, [side === 'a' ? [index, null] : [null, index]]);
}

export function withdraw({ known, forbidden }: Decisions, links: Link[]): Decisions {
  return { known: without(known, links), forbidden: without(forbidden, links) };
}

export function forbid(decisions: Decisions, links: Decisions['forbidden']): Decisions {
  const { known, forbidden } = withdraw(decisions, links);
  return { known, forbidden: [...forbidden, ...links] };
}

export const countDecisions = ({ known, forbidden }: Decisions) => known.length + forbidden.length;

export function sameDecisions(first: Decisions, second: Decisions): boolean {
  return (['known', 'forbidden'] as const).every(
    (kind) => first[kind].length === second[kind].length && without<Link>(first[kind], second[kind]).length === 0,
  );
}
