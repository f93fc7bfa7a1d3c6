import { type Tally } from './tally.js';
/** Each reading that the column allows, two at most, or none if more than `mostStrays` rows hold no date. */
export declare function readDates(column: Tally, mostStrays: number): Float64Array[];
/** YYYYMMDD, and then HHMM unless it is midnight. */
export declare function spellDate(days: number): string;
