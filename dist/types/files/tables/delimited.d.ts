import type Papa from 'papaparse';
import type { Pace } from '../common/source.js';
import { Row } from './row.js';
/** Papa Parse's `fastMode` gives quotation marks no meaning. */
export interface Dialect {
    delimiter: string;
    fastMode?: true;
}
/** Decoded text never holds this character, so it keeps each line whole. */
export declare const NO_DELIMITER = "\0";
export declare const loadPapa: () => Promise<typeof Papa>;
/** The first rows that are not empty. */
export declare function previewCells(text: string, dialect: Dialect): Promise<string[][]>;
/** The delimiter that gives the most rows one width. Papa Parse's own guess is misled by titles and decimal commas. */
export declare function findDelimiter(text: string): Promise<string>;
/** Leaves out empty rows. */
export declare function parseRows(text: string, delimiter: string, pace: Pace): Promise<Row[]>;
/** Stops at the first row whose quotation marks do not pair up, and gives its number as `broken`. */
export declare function parseCells(text: string, dialect: Dialect, pace: Pace): Promise<{
    rows: Row[];
    broken?: number;
}>;
