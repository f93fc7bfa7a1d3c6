import type { Contents, Reading } from '../common/source.js';
import { type ChosenTable } from './choices.js';
export type Fields = Record<string, string | Float64Array>;
export declare function readRecords(table: ChosenTable, { pace, keepEmpty }: Reading): Promise<Contents<Fields>>;
