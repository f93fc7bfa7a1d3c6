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
export declare const DECISION = "decision";
/** The words for a decision, on a workbook's own sheet and in a column beside the pairs. */
export declare const KNOWN: {
    sheet: string;
    column: string;
};
export declare const FORBIDDEN: {
    sheet: string;
    column: string;
};
/** The columns `rejected`, `rejected 2` and so on name the partners forbidden to a row's `a`. */
export declare const REJECTED = "rejected";
