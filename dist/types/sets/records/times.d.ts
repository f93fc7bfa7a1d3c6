import type { Counterpart } from './counterpart.js';
import { type Dates } from './dates.js';
import { type Tally } from './tally.js';
/** A reading of numbers as times, if that puts them among the other table's dates. */
export declare function readTimestamps(column: Tally, mostStrays: number, other: Counterpart): Dates[];
/** Each cell's seconds or NaN, or no list if more than `mostStrays` rows are not as 3:45 or 1:02:03 is. */
export declare function readDurations(column: Tally, mostStrays: number): Float64Array[];
