// What a kind of set supplies, and the checks that the kinds share.

import { checkLimit } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { oneOf, positiveNumber, type Rules, readSettings, type Settings } from '../common/rules.js';
import type { Similarity } from '../common/types.js';
import { mustBe } from '../common/values.js';

/** A set's way from the caller to the core. `Snapshot` is a private copy whose shape, but not its values, is checked. */
export interface Kind<Snapshot, Packed = Snapshot> {
  /** Under 'auto', when both sets are of this kind. */
  mostItems: number;
  /** On the calling thread: checks shape, settings and limits. */
  view(side: Side): SetView<Snapshot>;
  /** What moves to the worker without a second copy. */
  buffers(set: Snapshot): ArrayBuffer[];
  /**
   * In the worker: checks the values, and gives what cpp/bindings reads. `findsHints`: the core will compare the sets.
   * `other` is the one that this will be compared with, if it is of the same kind.
   */
  pack(set: Snapshot, name: string, findsHints: boolean, other?: Snapshot): Packed;
}

/** The most items that a call takes, and the advice to a caller who has more. */
export interface Capacity {
  items: number;
  remedy: string;
}

/** One argument of a call. */
export interface Side {
  set: Record<string, unknown>;
  name: string;
  kind: string;
  /** Of the items, as in `a.documents`. */
  path: string;
  capacity: Capacity;
}

/** A `gamma` of 0 asks for the median rule. */
export type KernelChoice = Required<Similarity>;

/** What every snapshot holds besides its items. */
export interface SetHeader<Name extends string = string> extends KernelChoice {
  kind: Name;
  count: number;
}

/** A checked set, still in the caller's own storage: a call can refuse any of its arguments before it copies one. */
export interface SetView<Snapshot> {
  header: SetHeader & { plainTerms?: boolean };
  copy(): Snapshot;
}

/** For a kind that has no settings: the core chooses its kernel. */
export const OWN_KERNEL: KernelChoice = { similarity: 'auto', gamma: 0 };

export const SIMILARITY = { similarity: oneOf('auto', 'linear', 'cosine', 'gaussian'), gamma: positiveNumber };

export function readKindSettings<R extends Rules>({ set, name, kind }: Side, rules: R): Settings<R> {
  return readSettings({ ...set, [kind]: undefined }, name, rules, `{ ${kind} }`);
}

export function readItems(side: Side): unknown[] {
  const items = side.set[side.kind];
  if (!Array.isArray(items)) throw mustBe('invalid-input', side.path, 'an array', items);
  checkItemCount(side, items.length);
  // Turns the holes of a sparse array, which `map` would skip, into `undefined`.
  return Array.from(items);
}

export function checkItemCount({ path, capacity }: Side, count: number): void {
  if (count === 0) throw refusal('invalid-input', path, 'is empty. Give it at least one item.');
  checkLimit(path, count, 'items', capacity.items, capacity.remedy);
}

/** Only the Gaussian kernel has a gamma, so giving one selects it. */
export function chooseKernel({ name }: Side, { similarity = 'auto', gamma }: Similarity): KernelChoice {
  if (gamma === undefined) return { similarity, gamma: 0 };
  if (similarity === 'auto' || similarity === 'gaussian') return { similarity: 'gaussian', gamma };
  throw refusal(
    'invalid-option',
    `${name}.gamma`,
    `has no meaning with similarity '${similarity}'. Remove it, or use similarity 'gaussian'.`,
  );
}
