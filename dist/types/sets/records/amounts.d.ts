import { type Tally } from './tally.js';
/** A list that holds each cell's amount or NaN, or no list if more than `mostStrays` rows hold none. */
export declare function readAmounts(column: Tally, mostStrays: number): Float64Array[];
/** Without its sign, which two tables often give in opposite ways. */
export declare function spellAmount(amount: number): string;
