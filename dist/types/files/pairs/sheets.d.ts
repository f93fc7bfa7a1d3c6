import type { Cell } from 'write-excel-file/universal';
import { type JoinedCell } from './joined.js';
export declare function writeSheets(sheets: ReturnType<typeof sheetOf>[]): Promise<Uint8Array<ArrayBuffer>>;
export declare const confidenceCell: (confidence: number | null) => Cell;
export declare function sheetOf(sheet: string, headings: string[], rows: Cell[][]): {
    sheet: string;
    data: Cell[][];
    stickyRowsCount: number;
    columns: {
        width: number;
    }[];
};
export declare function cellOf(value: JoinedCell): Cell;
export declare function textCell(text: string): {
    type: StringConstructor;
    value: string;
    format: string;
};
