import type { Row } from './row.js';
/** Where the footer starts. It may go on with rows that could be items by themselves, such as "Max" below "Mean". */
export declare function findFooter(rows: Row[]): number;
