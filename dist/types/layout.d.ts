import type { LayoutOptions, LayoutResult, LayoutTarget, ObjectSet } from './common/types.js';
/**
 * Gives each item a place of its own, with similar items near each other. The default target is a near-square grid.
 *
 * The work runs off the calling thread, on a copy of the input taken before this function returns.
 * Bad input, such as a target with fewer places than items, rejects with a `CksError`.
 */
export declare function layout(set: ObjectSet, target?: LayoutTarget, options?: LayoutOptions): Promise<LayoutResult>;
