import type { Row } from './row.js';
/** The first row whose lines would each be a row of the table, had its quotation marks been text. */
export declare function findSwallowingRow(rows: Row[], delimiter: string): Row | undefined;
