import type { Contents, Pace } from '../common/source.js';
import type { Table } from './table.js';
export type Fields = Record<string, string>;
export declare function readRecords(table: Table, pace: Pace): Promise<Contents<Fields>>;
