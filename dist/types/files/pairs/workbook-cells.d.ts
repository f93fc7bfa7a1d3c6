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
/** The format's own escape (ST_Xstring in ECMA-376), which spreadsheets undo. */
export declare const escapeCell: (text: string) => string;
