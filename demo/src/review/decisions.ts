import type { MatchOptions } from 'convex-kernelized-sorting';
import { isShared, type Pairing } from '../pairing.ts';
import { type ItemRef, SIDES } from '../problem.ts';

/** What the user has ruled, in the form that `match` takes. A later ruling overrides any that it contradicts. */
export type Decisions = Required<Pick<MatchOptions, 'known' | 'forbidden'>>;

export const NO_DECISIONS: Decisions = { known: [], forbidden: [] };

export type Link = Decisions['known'][number];

export const linkKey = ([a, b]: Link) => `${a},${b}`;

export function without<T extends Link>(links: T[], unwanted: Link[]): T[] {
  const keys = new Set(unwanted.map(linkKey));
  return links.filter((link) => !keys.has(linkKey(link)));
}

/** Keeps the latest of the known links that cannot stand together under a pairing. */
export function fitDecisions({ known, forbidden }: Decisions, pairing: Pairing): Decisions {
  const later = { a: new Map<number | null, Link>(), b: new Map<number | null, Link>() };
  const clashes = (link: Link) =>
    SIDES.some((side, at) => {
      const other = link[at] === null ? undefined : later[side].get(link[at] ?? null);
      return other && (!isShared(side, pairing) || link.includes(null) || other.includes(null));
    });
  const kept = known.toReversed().filter((link) => {
    if (clashes(link)) return false;
    later.a.set(link[0], link);
    later.b.set(link[1], link);
    return true;
  });
  return { known: kept.reverse(), forbidden };
}

export function settle({ known, forbidden }: Decisions, links: Link[], pairing: Pairing): Decisions {
  return fitDecisions({ known: [...without(known, links), ...links], forbidden: without(forbidden, links) }, pairing);
}

/** The link that says that an item has no partner. */
export const alone = ({ side, index }: ItemRef): Link => (side === 'a' ? [index, null] : [null, index]);

export function withdraw({ known, forbidden }: Decisions, links: Link[]): Decisions {
  return { known: without(known, links), forbidden: without(forbidden, links) };
}

export function forbid(decisions: Decisions, links: Decisions['forbidden']): Decisions {
  const { known, forbidden } = withdraw(decisions, links);
  return { known, forbidden: [...forbidden, ...links] };
}

export const countDecisions = ({ known, forbidden }: Record<keyof Decisions, unknown[]>) =>
  known.length + forbidden.length;

export function sameDecisions(first: Decisions, second: Decisions): boolean {
  return (['known', 'forbidden'] as const).every(
    (kind) => first[kind].length === second[kind].length && without<Link>(first[kind], second[kind]).length === 0,
  );
}
