/** Looks past a quotation mark, which these scripts share with others. */
export declare const spaceBetween: (first: string, second: string) => string;
export declare function joinSentences(sentences: string[]): string;
