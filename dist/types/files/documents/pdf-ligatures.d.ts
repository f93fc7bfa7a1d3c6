import { type Piece } from './pdf-lines.js';
/** A number is a step of the pen. */
export type Glyph = {
    unicode: string;
} | number;
export declare function mendLigatures(pieces: Piece[], glyphs: Glyph[]): Piece[];
