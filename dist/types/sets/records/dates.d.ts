import { type Tally } from './tally.js';
/** For each distinct cell, its days or NaN, and the digits of its second's fraction. */
export interface Dates {
    days: Float64Array;
    fractions: string[];
}
/** Each reading that the column allows, two at most, or none if more than `mostStrays` rows hold no date. */
export declare function readDates(column: Tally, mostStrays: number): Dates[];
export declare const isoDate: (days: number, fraction: string) => string;
/** YYYYMMDD HHMM HHMMSS.F, as far as it is not zeros, so that a time shares words with a coarser one. */
export declare function spellDate(days: number, fraction: string): string;
