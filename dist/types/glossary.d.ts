import type { GlossaryEntry, MatchedPairs, ObjectSet, RunOptions } from './common/types.js';
/**
 * The words of `a` that stand for words of `b` in the confident pairs of their match, surest first. It can go back
 * into `match` as the option `glossary`. For documents, records and labelled graphs.
 */
export declare function glossary(a: ObjectSet, b: ObjectSet, result: MatchedPairs, options?: RunOptions): Promise<GlossaryEntry[]>;
