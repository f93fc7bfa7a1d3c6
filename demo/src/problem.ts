import type { MatchResult, ObjectSet } from 'convex-kernelized-sorting';
import type { TableColumn } from 'convex-kernelized-sorting/files';
import type { Pairing } from './pairing.ts';

export type Side = 'a' | 'b';

export const SIDES: Side[] = ['a', 'b'];

export const opposite = (side: Side): Side => (side === 'a' ? 'b' : 'a');

export interface Collection {
  set: ObjectSet;
  names: string[];
  /** A hash of each item's contents, by which it is known again when its name changes. */
  prints: number[];
  /** Of a table: every column as it is written, matched on or not. */
  columns?: TableColumn[];
  /** The names that the command would give, where the page has kept others. */
  fullNames?: string[];
}

export interface Answer {
  /** How many true pairs there are. */
  count: number;
  isRight: (a: number, b: number) => boolean;
}

/** Two sets to match. */
export interface Problem {
  a: Collection;
  b: Collection;
  /** Where the truth is known. It is only ever used to keep score. */
  answer?: Answer;
}

/** A result with the sets that its indices refer to. */
export interface Outcome extends Problem {
  result: MatchResult;
  pairing: Pairing;
}

export interface ItemRef {
  side: Side;
  index: number;
  /** Of an item with several partners, the one in view. */
  partner?: number | null;
  /** Whether to show it with `partner` even though the two are not paired. */
  isCandidate?: boolean;
}

export const namesOf = ({ a, b }: Problem) => ({ a: a.names, b: b.names });

export const columnsOf = ({ a, b }: Problem) => ({ a: a.columns, b: b.columns });

export const pictureOf = ({ set }: Collection, index: number) => ('images' in set ? set.images[index] : undefined);

const KINDS = {
  documents: 'documents',
  images: 'images',
  vectors: 'vectors',
  records: 'records',
  graph: 'a graph',
  kernel: 'a kernel matrix',
  distances: 'a distance matrix',
};

/** What a set holds, in words. */
export const kindOf = (set: ObjectSet) => Object.entries(KINDS).find(([key]) => key in set)?.[1];
