import type { MatchOptions, RunOptions } from '../common/types.js';
/** A text and its translation. A string is split into sentences; a list is taken as it is. */
export interface TextPair {
    a: string | string[];
    b: string | string[];
}
export interface AlignOptions extends RunOptions, Pick<MatchOptions, 'glossary'> {
    /**
     * Links to keep, by the indices that the result uses. They come back with confidence 1. Each side lists neighbouring
     * sentences, or is empty if the other is untranslated.
     */
    known?: {
        document: number;
        a: number[];
        b: number[];
    }[];
}
export interface SentenceLink {
    a: number[];
    b: number[];
    /** The chance that both sides are exactly right. */
    confidence: number;
}
export interface AlignedDocument {
    a: string[];
    b: string[];
    /** In order. Every sentence is in exactly one; an untranslated sentence stands alone, with the other side empty. */
    links: SentenceLink[];
    /** False if the texts do not seem to translate each other. */
    reliable: boolean;
}
export interface AlignResult {
    documents: AlignedDocument[];
}
