/** What a word means that is part of a date, but no month. */
export declare const NO_MONTH = 0;
export declare const WORD: RegExp;
/** A month from 1 to 12, `NO_MONTH`, or undefined for a word that no date holds. */
export declare function meaningOf(word: string): number | undefined;
