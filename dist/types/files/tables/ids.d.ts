import { type Column } from './columns.js';
import type { Row } from './row.js';
/**
 * A table's own numbering, which could give the answer away. Any other key stays evidence: an EAN or an account
 * number that both tables hold is the best there is.
 */
export declare function isOwnId(column: Column, { hasHeader, rows }: {
    hasHeader: boolean;
    rows: Row[];
}): boolean;
/** Whether distinct names are one word with a run of numbers, in any order, as "n0" to "n99" are. */
export declare function isNumbering(names: string[]): boolean;
export declare const countsUp: ({ sample }: Column) => boolean;
export declare const isKey: (column: Column, rows: Row[]) => boolean;
/** The id, or else a key, or else what people would call the row. */
export declare function findNames(among: Column[], own: Column[], rows: Row[]): Column | undefined;
