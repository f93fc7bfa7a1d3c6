import type { PairNames, ParsedPairs, ParseOptions } from '../common/types.js';
/**
 * Reads a table of pairs, as `formatPairs` or `formatWorkbook` wrote it or as a spreadsheet saved it again, and finds
 * its items by name. Of a file that has decisions, it reads those in place of the pairs.
 * A row that names an unknown item, or contradicts an earlier row, is listed in `unplaced`.
 */
export declare function parsePairs(file: Blob, names: PairNames, options?: ParseOptions): Promise<ParsedPairs>;
/** `namesAny` tells a table of these sets, whose rows may have gone since, from one of other sets. */
export declare function placeRows(file: Blob, names: PairNames, options?: ParseOptions): Promise<{
    known: [a: number | null, b: number | null][];
    forbidden: [a: number, b: number][];
    unplaced: {
        row: number;
        message: string;
    }[];
    namesAny: boolean;
}>;
