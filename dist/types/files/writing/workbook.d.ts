import type { Cell } from 'write-excel-file/universal';
import { type OutputColumn, type Value } from './columns.js';
/** Excel calls a workbook with a longer cell damaged. */
export declare const LONGEST_CELL = 32767;
export declare function writeSheets(sheets: ReturnType<typeof sheetOf>[]): Promise<Uint8Array<ArrayBuffer>>;
export declare function sheetOf<Row>(sheet: string, rows: Row[], columns: OutputColumn<Row>[]): {
    sheet: string;
    data: ({
        type: NumberConstructor;
        value: number;
        format: string;
    } | Cell)[][];
    stickyRowsCount: number;
    columns: {
        width: number;
    }[];
};
/** Names the workbook's format and version. */
export declare const aboutSheet: (about: Record<string, Value>) => {
    sheet: string;
    data: ({
        type: NumberConstructor;
        value: number;
        format: string;
    } | Cell)[][];
    stickyRowsCount: number;
    columns: {
        width: number;
    }[];
};
export declare function textCell(text: string): {
    type: StringConstructor;
    value: string;
    format: string;
};
