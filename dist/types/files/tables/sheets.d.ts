import type { Skipped } from '../common/types.js';
import type { Row } from './row.js';
import type { Sheet } from './workbook.js';
interface Shown {
    name: string;
    rows: Row[];
    skipped: Skipped[];
}
export declare function chooseSheet(sheets: Sheet[], wanted?: string): Promise<Shown>;
export {};
