import { type Reading } from '../common/source.js';
import type { Skipped } from '../common/types.js';
import { type Column } from './columns.js';
import type { Row } from './row.js';
export interface Table {
    /** Undefined where the cells were never one text, as in a workbook. */
    delimiter?: string;
    hasHeader: boolean;
    rows: Row[];
    columns: Column[];
    skipped: Skipped[];
}
export declare function findTable(given: Row[], delimiter: string | undefined, reading: Reading): Table;
