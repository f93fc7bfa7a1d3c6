import type { Explanation, MatchedPairs, MatchOptions, ObjectSet, RunOptions } from './common/types.js';
/**
 * What speaks for each of `pairs`, whether or not the match chose it. For every kind of set.
 *
 * Most of the time goes into reading the sets, so ask about many pairs in one call. If the match had a `glossary`,
 * pass it here too.
 */
export declare function explain(a: ObjectSet, b: ObjectSet, result: MatchedPairs, pairs: {
    a: number;
    b: number;
}[], options?: RunOptions & Pick<MatchOptions, 'glossary'>): Promise<Explanation[]>;
