export declare const SIDES: readonly ['a', 'b'];
export declare const JSON_FORMAT: {
    format: string;
    version: number;
};
/** `original` has the pairs as they were written, which shows what a person has changed in `pairs`. */
export declare const SHEETS: {
    pairs: string;
    decisions: string;
    about: string;
    original: string;
};
export declare const DECISION: {
    heading: string;
    known: string;
    forbidden: string;
};
