/** Text that fails this needs no folding of any kind. */
export declare const BEYOND_ASCII: RegExp;
/** A font draws 長 and the radical ⻑ with one glyph, and many PDFs map that glyph to the radical. */
export declare const foldRadicals: (text: string) => string;
export declare const foldDigits: (text: string) => string;
export declare const foldLookAlikes: (text: string) => string;
