import type { MatchResult } from 'convex-kernelized-sorting';

/** One line of the result: a pair, or an item without a partner. */
export interface Entry {
  a: number | null;
  b: number | null;
  confidence?: number;
}

/** Every item appears once: the surest pairs first, and the unmatched last. */
export function listEntries({ pairs, unmatchedA, unmatchedB }: MatchResult): Entry[] {
  return [
    ...pairs.toSorted((first, second) => second.confidence - first.confidence),
    ...unmatchedA.map((a) => ({ a, b: null })),
    ...unmatchedB.map((b) => ({ a: null, b })),
  ];
}

/** The result's entries and the one selected, as shared by the heatmap and the list. */
export interface Selection {
  entries: Entry[];
  selected: Entry | undefined;
  onSelect: (entry: Entry | undefined) => void;
}
