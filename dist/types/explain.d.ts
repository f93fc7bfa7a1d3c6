import type { ExplainOptions, Explanation, MatchedPairs, ObjectSet } from './common/types.js';
/**
 * What speaks for and against each of `pairs`, whether or not the match chose it. For every kind of set.
 *
 * Most of the time goes into reading the sets, so ask about many pairs in one call. If the match had a `glossary`, a
 * `pairing` or `hints: false`, pass them here too.
 */
export declare function explain(a: ObjectSet, b: ObjectSet, result: MatchedPairs, pairs: {
    a: number;
    b: number;
}[], options?: ExplainOptions): Promise<Explanation[]>;
