import { group } from 'd3-array';
import { counted } from '../format.ts';
import { matchedNeighbours } from '../items/neighbours.ts';
import { onceEach } from '../memo.ts';
import { type Entry, hasBoth, isPair } from '../results/entries.ts';
import type { Review } from '../workspace/views.ts';
import { PairChips } from './PairChips.tsx';

const MOST_NAMED = 40;

const pairsByA = onceEach((entries: Entry[]) => group(entries.filter(isPair), ({ a }) => a));

/** For two nodes: the neighbours of one that are paired with neighbours of the other, as the review now stands. */
export function MatchedNeighbours({ review: { outcome, entries, selected } }: { review: Review }) {
  const { a, b } = outcome;
  if (!('graph' in a.set && 'graph' in b.set && hasBoth(selected))) return null;
  const partnersOf = (node: number) => (pairsByA(entries).get(node) ?? []).map((pair) => pair.b);
  const { matched, of } = matchedNeighbours([a.set.graph, selected.a], [b.set.graph, selected.b], partnersOf);
  const label = `${matched.length} of ${counted(of, 'neighbour')} matched to the partner’s`;
  if (matched.length === 0) return <p class="muted">{label}</p>;
  const pairs = matched.slice(0, MOST_NAMED).map(([first, second]) => ({ a: a.names[first], b: b.names[second] }));
  return <PairChips label={label} pairs={pairs} />;
}
