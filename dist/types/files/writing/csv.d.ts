import { type OutputColumn } from './columns.js';
export declare const unescapeName: (cell: string) => string;
/** CSV in which a spreadsheet finds no formula. */
export declare function writeCsv<Row>(rows: Row[], columns: OutputColumn<Row>[]): string;
