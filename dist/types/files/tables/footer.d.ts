import type { Skipped } from '../common/types.js';
import type { Row } from './row.js';
export declare const SUMMARY_MESSAGE = "It sums up the other rows. Rename it to keep it.";
export declare const isTotal: (cell: string) => boolean;
/** Takes the footer off `rows`. A footer may hold rows that could be items by themselves, such as "Max" below "Mean". */
export declare function splitFooter(rows: Row[], header: string[] | undefined, width: number): {
    rows: Row[];
    skipped: Skipped[];
};
