// The solver's groups, as the user's decisions amend them.
import type { GroupResult } from 'convex-kernelized-sorting';
import { group, range } from 'd3-array';
import type { Status } from '../results/entries.ts';
import type { Decisions } from '../review/decisions.ts';

export type ItemPair = [number, number];

/** Of one set: the items that are the same thing, and those that are not. */
export type GroupDecisions = Record<keyof Decisions, ItemPair[]>;

/** One line of the result: a group, or an item that has no duplicate. */
export interface Cluster {
  items: number[];
  /** 'rejected': the user took it out of a group. */
  status: Status;
  /** The solver's estimate, if it made one for this very group. */
  confidence?: number;
  /** For a lone item, the chance that the closest other one is the same thing. */
  nearest?: number;
  /** What the line sorts by. Lone items come after the groups, those first that nearly have a duplicate. */
  sureness?: number;
}

/** Disjoint sets of the numbers below `count`. */
export function partition(count: number, links: ItemPair[]) {
  const parents = Int32Array.from(range(count));
  function rootOf(item: number): number {
    let at = item;
    while (parents[at] !== at) at = parents[at] = parents[parents[at] as number] as number;
    return at;
  }
  function join(first: number, second: number) {
    parents[rootOf(second)] = rootOf(first);
  }
  for (const [first, second] of links) join(first, second);
  return { rootOf, join };
}

/** Decisions that came back with their items may contradict later ones. What is known to be the same then holds. */
export function consistent(decisions: Decisions, count: number): GroupDecisions {
  const { known, forbidden } = decisions as GroupDecisions;
  const { rootOf } = partition(count, known);
  return { known, forbidden: forbidden.filter(([first, second]) => rootOf(first) !== rootOf(second)) };
}

/** Every item is in exactly one. `assumed` are the decisions that the result was solved with. */
export function listClusters(
  result: GroupResult,
  count: number,
  decisions: GroupDecisions,
  assumed: GroupDecisions,
): Cluster[] {
  const confirmed = partition(count, decisions.known);
  const rootOf = joinGroups(result, count, decisions);
  const proposals = new Map(result.groups.map((proposal) => [proposal.items[0], proposal]));
  // A confidence that rests on a decision means nothing once that is withdrawn.
  const unfounded = new Set(assumed.known.filter(([a, b]) => confirmed.rootOf(a) !== confirmed.rootOf(b)).flat());
  const apart = new Set(decisions.forbidden.flat());
  const nearest = new Float32Array(count);
  for (const { a, b, confidence } of result.pairs) {
    for (const item of [a, b]) nearest[item] = Math.max(nearest[item] ?? 0, confidence);
  }
  return Array.from(group(range(count), rootOf).values(), (items): Cluster => {
    const [first = 0] = items;
    if (items.length === 1) {
      const chance = nearest[first] ?? 0;
      return { items, status: apart.has(first) ? 'rejected' : 'open', nearest: chance, sureness: 2 - chance };
    }
    const proposal = proposals.get(first);
    const isProposed = String(proposal?.items) === String(items) && !items.some((item) => unfounded.has(item));
    const isConfirmed = items.every((item) => confirmed.rootOf(item) === confirmed.rootOf(first));
    return {
      items,
      status: isConfirmed ? 'confirmed' : 'open',
      confidence: isProposed ? proposal?.confidence : undefined,
      sureness: proposal?.confidence ?? 0,
    };
  });
}

/** Each member joins the first part of its group that holds nothing which it must be kept from. */
function joinGroups({ groups }: GroupResult, count: number, { known, forbidden }: GroupDecisions) {
  const { rootOf, join } = partition(count, known);
  const shunned = new Map<number, number[]>();
  for (const [item, other] of forbidden.flatMap(([a, b]): ItemPair[] => [
    [a, b],
    [b, a],
  ])) {
    if (!shunned.get(rootOf(item))?.push(other)) shunned.set(rootOf(item), [other]);
  }
  for (const { items } of groups) {
    const parts: number[] = [];
    for (const item of items) {
      const own = shunned.get(rootOf(item)) ?? [];
      const part = parts.find((each) => !own.some((other) => rootOf(other) === rootOf(each)));
      if (part === undefined) parts.push(item);
      if (part === undefined || rootOf(part) === rootOf(item)) continue;
      if (own.length > 0) shunned.set(rootOf(part), [...(shunned.get(rootOf(part)) ?? []), ...own]);
      join(part, item);
    }
  }
  return rootOf;
}
