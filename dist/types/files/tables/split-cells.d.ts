import type { Reading } from '../common/source.js';
import type { Row } from './row.js';
export interface Cells {
    delimiter: string;
    rows: Row[];
}
export declare function splitCells(text: string, reading: Reading): Promise<Cells>;
export declare function chooseDelimiter(text: string, { as, column }: Reading): Promise<string>;
