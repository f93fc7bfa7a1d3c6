import { type Tally } from './tally.js';
/** For each distinct cell, its days or NaN, and the digits of its second's fraction. */
export interface Dates {
    days: Float64Array;
    fractions: string[];
}
export declare const SECONDS_A_DAY = 86400;
/**
 * Each reading that the column allows, two at most, or none if more than `mostStrays` rows hold no date. A date without
 * a year gets the one that puts it nearest to the day `near`.
 */
export declare function readDates(column: Tally, mostStrays: number, near?: () => number | undefined): Dates[];
export declare const isoDate: (days: number, fraction: string) => string;
/** YYYYMMDD HHMM HHMMSS.F, as far as it is not zeros, so that a time shares words with a coarser one. */
export declare function spellDate(days: number, fraction: string): string;
