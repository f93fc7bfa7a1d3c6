import { type Rules, type Settings } from '../common/rules.js';
import type { Similarity } from '../common/types.js';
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
    header: SetHeader & {
        plainTerms?: boolean;
    };
    copy(): Snapshot;
}
/** For a kind that has no settings: the core chooses its kernel. */
export declare const OWN_KERNEL: KernelChoice;
export declare const SIMILARITY: {
    similarity: import("../common/rules.js").Rule<"auto" | "cosine" | "gaussian" | "linear">;
    gamma: import("../common/rules.js").Rule<number>;
};
export declare function readKindSettings<R extends Rules>({ set, name, kind }: Side, rules: R): Settings<R>;
export declare function readItems(side: Side): unknown[];
export declare function checkItemCount({ path, capacity }: Side, count: number): void;
/** Only the Gaussian kernel has a gamma, so giving one selects it. */
export declare function chooseKernel({ name }: Side, { similarity, gamma }: Similarity): KernelChoice;
