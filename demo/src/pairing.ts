import type { MatchOptions } from 'convex-kernelized-sorting';
import type { Side } from './problem.ts';

export type Pairing = NonNullable<MatchOptions['pairing']>;

/** Whether an item of this side may have several partners. */
export const isShared = (side: Side, pairing: Pairing) => pairing === (side === 'a' ? 'one-to-many' : 'many-to-one');

/** A side whose items have one partner at most, so that each of them stands for one line of the result. */
export const leadingSide = (pairing: Pairing): Side => (isShared('a', pairing) ? 'b' : 'a');
