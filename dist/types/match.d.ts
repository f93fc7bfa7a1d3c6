import type { MatchOptions, MatchResult, ObjectSet } from './common/types.js';
/**
 * Pairs the items of two sets that need have no similarity measure between them.
 *
 * With K and L the sets' kernels, 'cks' minimises ‖KP − PL‖² over doubly stochastic P (Djuric, Grbovic and
 * Vucetic 2012). P is returned as `soft`, and the Hungarian method rounds it to `pairs`. The default, 'auto',
 * starts from that problem, refines the match, and weighs in any `hints`.
 *
 * The work runs off the calling thread, on a copy of the input taken before this function returns.
 * Bad input rejects with a `CksError`.
 */
export declare function match(a: ObjectSet, b: ObjectSet, options?: MatchOptions): Promise<MatchResult>;
