import type { Pace } from '../common/source.js';
import { Row } from './row.js';
export interface Sheet {
    name: string;
    isHidden: boolean;
    /** The rows that are not empty, and the numbers of the hidden rows and columns, from 1. */
    read(): Promise<{
        rows: Row[];
        hiddenRows: Set<number>;
        isHiddenColumn(number: number): boolean;
    }>;
}
/** For files that come without a name, such as a table of pairs. Undefined if the bytes are not a workbook's. */
export declare function rowsIfWorkbook(bytes: Uint8Array<ArrayBuffer>, pace: Pace): Promise<{
    name: string;
    isHidden: boolean;
    /** The rows that are not empty, and the numbers of the hidden rows and columns, from 1. */
    read(): Promise<{
        rows: Row[];
        hiddenRows: Set<number>;
        isHiddenColumn(number: number): boolean;
    }>;
    rows: Row[];
}[] | undefined>;
/** A formula gives the value that was saved with it. */
export declare function readSheets(bytes: Uint8Array<ArrayBuffer>, pace: Pace): Promise<Sheet[]>;
