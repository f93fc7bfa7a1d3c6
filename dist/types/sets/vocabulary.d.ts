import { type Lists } from './lists.js';
export declare class Vocabulary {
    #private;
    constructor();
    /** The id of the word whose code points are points[start] up to points[end]. A new word is added. */
    idOf(points: Int32Array, start: number, end: number): number;
    has(points: Int32Array, start: number, end: number): boolean;
    /** For each id, its code points. */
    words(): Lists;
}
