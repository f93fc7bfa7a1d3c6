import type { PairNames } from '../common/types.js';
import type { ListedPair, PairedSets } from './types.js';
export declare const LANGUAGE_RULES: {
    languageA: import("../../common/rules.js").Rule<string>;
    languageB: import("../../common/rules.js").Rule<string>;
};
/** A translation tool would offer a wrong pair as the truth. A pair that a person made has no confidence. */
export declare const isSure: ({ confidence }: Pick<ListedPair, 'confidence'>) => boolean;
/** A translation tool tells the two sides of a memory apart by their languages alone. */
export declare function readLanguages(options: {
    languageA?: string;
    languageB?: string;
}): Sides;
/**
 * Writes the sure pairs of two sets of documents as a translation memory in TMX 1.4, with `a` as the source. Each unit
 * also holds its confidence and the documents' names. A language that is not given is 'und', for undetermined.
 */
export declare function formatTmx(result: {
    pairs: ListedPair[];
    reliable?: boolean;
}, names: PairNames, options: {
    sets: PairedSets;
    languageA?: string;
    languageB?: string;
}): Promise<string>;
type Sides = Record<'a' | 'b', string>;
export declare function writeTmx(units: {
    texts: Sides;
    names?: Sides;
    confidence?: number;
}[], languages: Sides, { segtype, format }: {
    segtype: 'block' | 'sentence';
    format: string;
}): string;
export {};
