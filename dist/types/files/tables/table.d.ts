import type { Reading } from '../common/source.js';
import type { Skipped } from '../common/types.js';
import { type Columns } from './columns.js';
import { type Cells } from './split-cells.js';
export interface Table extends Columns {
    delimiter: string;
    skipped: Skipped[];
}
export declare function parseTable(text: string, reading: Reading): Promise<Table>;
export declare function findTable({ delimiter, rows: given }: Cells, reading: Reading): Table;
/** Nothing marks a header of words above more words. Records nearly always have one, unless the row looks like data. */
export declare function withLikelyHeader(table: Table): Table;
