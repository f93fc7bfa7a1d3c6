import type { Contents, Reading } from '../common/source.js';
import { type Column } from './columns.js';
import type { Row } from './row.js';
import type { Table } from './table.js';
export interface ChosenTable extends Table {
    /** The columns that may be matched on. */
    used: Column[];
    /** Whether the caller named them. */
    isChosen: boolean;
    /** The column that names the rows. */
    names?: Column;
}
/** Why a row is no item. */
export declare class Unfit {
    readonly message: string;
    readonly code: string;
    constructor(message: string, code?: string);
}
/** The names by which callers know the columns. */
export declare const headingsOf: ({ columns }: Table) => string[];
export declare const namesChosenColumns: (cells: string[], { column, columns, idColumn }: Reading) => boolean;
export declare function listHeadings(table: Table): string;
export declare function withChoices(table: Table, { as, column, columns, idColumn }: Reading): ChosenTable;
/** Makes an item of each row that `read` finds fit. `shown` are the columns that a joined table gets. */
export declare function readItems<T>(table: ChosenTable, read: (row: Row) => T | Unfit, pace: Reading['pace'], shown?: Column[]): Promise<Contents<T>>;
export declare function summarise(table: ChosenTable): Contents<unknown>['table'];
/** The columns that records would use, beyond those of `spent`. */
export declare function unusedColumns(table: ChosenTable, spent: ChosenTable): string[];
