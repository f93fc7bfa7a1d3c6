import { type Contents, type Pace, type Reading } from '../common/source.js';
import { type ChosenTable } from './choices.js';
import { type Column } from './columns.js';
import { type Row } from './row.js';
export declare function readNumberRows(table: ChosenTable, { as, pace }: Reading): Promise<Contents<Float64Array>>;
/** The reader gives a row's vector, or the end of a sentence that says what is wrong with it. */
export declare function vectorReader({ rows, delimiter }: ChosenTable, features: Column[], pace: Pace): Promise<(row: Row) => Float64Array | string>;
