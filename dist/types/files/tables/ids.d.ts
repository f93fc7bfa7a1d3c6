import { type Column, type Columns } from './columns.js';
import type { Row } from './row.js';
/** The column of ids, and then any that numbers the rows. Either could give the answer away. */
export declare function findIdColumns(table: Columns): Column[];
/** Whole numbers that all differ, under a heading such as "SKU". Records keep these: two shops may share them. */
export declare function findCodeColumns({ header, rows, columns }: Columns): Column[];
/** The column of `among` whose heading, or lack of one, says that it holds names. */
export declare function findHeadedNames({ header }: Columns, among: Column[]): Column | undefined;
/** The column of `among` that is headed as names, or else its ids, or else the first that holds labels. */
export declare function findNameColumn(table: Columns, among: Column[]): Column | undefined;
export declare function labelOf(row: Row, position: number, names: Column | undefined): string;
