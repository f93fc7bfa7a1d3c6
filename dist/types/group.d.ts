import type { GroupOptions, GroupResult, ObjectSet } from './common/types.js';
/**
 * Finds the items of one set that stand for the same thing, in records, documents or images.
 *
 * The work runs off the calling thread, on a copy of the input taken before this function returns.
 * Bad input rejects with a `CksError`.
 */
export declare function group(set: ObjectSet, options?: GroupOptions): Promise<GroupResult>;
