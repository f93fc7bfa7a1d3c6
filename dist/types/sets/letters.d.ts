import { type Lists } from './lists.js';
/** For each text, its opening code points. Punctuation is kept, and a run of white space is one space. */
export declare function lettersOf(texts: string[]): Lists;
