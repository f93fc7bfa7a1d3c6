import type { Contents, Reading } from '../common/source.js';
import type { Table } from './table.js';
export declare function readNumberRows(table: Table, { as, pace }: Reading): Promise<Contents<Float64Array>>;
