import { type Lists } from './lists.js';
export interface TokenisedDocuments {
    /** For each document, its word ids in reading order. */
    words: Lists;
    /** For each word id, its code points. */
    spellings: Lists;
    /** For each document, its number of code points. */
    lengths: Int32Array;
}
export declare function tokenise(texts: string[]): TokenisedDocuments;
