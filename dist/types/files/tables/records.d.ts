import type { Contents, Pace } from '../common/source.js';
import { type ChosenTable } from './choices.js';
export type Fields = Record<string, string | Float64Array>;
export declare function readRecords(table: ChosenTable, pace: Pace): Promise<Contents<Fields>>;
