/** A letter, a mark or a digit. */
export declare const IN_WORD = 1;
export declare const MARK = 2;
/** Of a script that puts no spaces between words. */
export declare const UNSPACED = 4;
export declare const EMOJI = 8;
/** Asks the regular expressions about each character only once. */
export declare class CharacterFlags {
    #private;
    of(point: number): number;
}
