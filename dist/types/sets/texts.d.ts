import type { Lists } from './lists.js';
import { type TokenisedDocuments } from './tokenise.js';
export interface Texts extends TokenisedDocuments {
    /** For each text, its opening code points. It holds no list at all where the core will not read them. */
    letters: Lists;
}
export declare function packTexts(texts: string[], withLetters?: boolean): Texts;
export declare function readTexts(items: unknown[], path: string, remedy: string): string[];
