import type { MatchResult, ObjectSet } from 'convex-kernelized-sorting';
import type { Pairing } from './pairing.ts';

export type Side = 'a' | 'b';

export const SIDES: Side[] = ['a', 'b'];

export const opposite = (side: Side): Side => (side === 'a' ? 'b' : 'a');

export interface Collection {
  set: ObjectSet;
  names: string[];
  unusedColumns?: string[];
}

/** Two sets to match. */
export interface Problem {
  a: Collection;
  b: Collection;
  /** Where the truth is known: the partner in `b` of each item of `a`. It is only ever used to keep score. */
  answer?: number[];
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
}

export const namesOf = ({ a, b }: Problem) => ({ a: a.names, b: b.names });

export const pictureOf = ({ set }: Collection, index: number) => ('images' in set ? set.images[index] : undefined);
