export interface Piece {
    str: string;
    dir: string;
    transform: number[];
    width: number;
    hasEOL: boolean;
}
/** A letter of Hebrew, Arabic, Syriac or Thaana. */
export declare const RIGHT_TO_LEFT: RegExp;
export declare const hasRightToLeft: (text: string) => boolean;
export declare function inReadingOrder(line: Piece[]): string;
