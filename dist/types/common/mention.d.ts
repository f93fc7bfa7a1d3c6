import { CksError, type Mention } from './error.js';
/** A subject in prose, such as 'The set', starts with a capital and names no argument. */
export declare function mention(path: string): Mention | string;
/** The refusal whose sentence starts with `path`, and goes on with `rest`. */
export declare const refusal: (code: string, path: string, ...rest: CksError['parts']) => CksError;
