import { Counterpart } from './counterpart.js';
import type { WrittenColumn, WrittenType } from './written.js';
/** Both lists have an entry for each distinct cell, but text has no values. */
export interface Reading {
    type: WrittenType;
    /** '' for a placeholder. */
    spellings: string[];
    /** A signed number, or days since 1970. NaN for a stray cell. */
    values: Float64Array;
    /** Of dates: the digits of each second's fraction. */
    fractions?: string[];
}
/**
 * Gives two readings for dates that do not show which number is the day, and for cells that may be times or lengths of
 * time, to judge by the `other` table. `path` is that of the records.
 */
export declare function understand(column: WrittenColumn, path: string, other?: Counterpart): Reading[];
