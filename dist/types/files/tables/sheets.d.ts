import type { Skipped } from '../common/types.js';
import type { Sheet } from './workbook.js';
export declare function chooseSheet(sheets: Sheet[], wanted?: string): {
    sheet: Sheet;
    skipped: Skipped[];
};
