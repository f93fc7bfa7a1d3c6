import type { GlossaryEntry } from '../common/types.js';
/** Writes CSV with the header a,b,weight, which `parseGlossary` reads back. */
export declare function formatGlossary(entries: {
    a: string;
    b: string;
    weight?: number;
}[]): Promise<string>;
/** Reads what `formatGlossary` wrote, or any two columns of terms as CSV, TSV or .xlsx. It suits `match`'s `glossary`. */
export declare function parseGlossary(file: Blob): Promise<GlossaryEntry[]>;
