import type { AlignResult } from '../sentences/types.js';
/** For each document, the names of its two texts. */
type DocumentNames = {
    a: string;
    b: string;
}[];
/** Writes every link with its texts, as CSV (the default), or the whole result as JSON. */
export declare function formatLinks(result: AlignResult, options?: {
    names?: DocumentNames;
    format?: 'csv' | 'json';
}): Promise<string>;
/** Writes the table of `formatLinks` as the bytes of an .xlsx file. */
export declare function formatLinksWorkbook(result: AlignResult, options?: {
    names?: DocumentNames;
}): Promise<Uint8Array<ArrayBuffer>>;
/** Writes the sure links of the reliable documents as a translation memory in TMX 1.4, with `a` as the source. */
export declare function formatLinksTmx(result: AlignResult, options: {
    languageA: string;
    languageB: string;
    names?: DocumentNames;
}): Promise<string>;
export {};
