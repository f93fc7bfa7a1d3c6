import type { Row } from './row.js';
/** Joins again the cells of each row that has too many, where that leaves exactly the table's number. */
export declare function mendCutText(rows: Row[], delimiter: string): Row[];
