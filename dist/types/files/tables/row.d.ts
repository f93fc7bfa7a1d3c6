import type { Skipped } from '../common/types.js';
export declare class Row {
    readonly cells: string[];
    /** As a spreadsheet counts, from 1. */
    readonly number: number;
    readonly unit: string;
    constructor(cells: string[], number: number, unit?: string);
    /** Where a user finds it, such as "row 3". */
    get place(): string;
    /** Without the empty cells that spreadsheets pad a row with. */
    get width(): number;
    withCells(cells: string[]): Row;
    skip(message: string, code?: string): Skipped;
}
export declare function checkTableSize(rows: number, cells: number): void;
