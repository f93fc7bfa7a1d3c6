import { type Contents, type Reading } from '../common/source.js';
import type { Skipped } from '../common/types.js';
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
export declare const namesChosenColumns: (cells: string[], { column, columns, idColumn }: Reading) => boolean;
export declare const listHeadings: ({ columns }: Table) => string;
export declare function withChoices(table: Table, { as, column, columns, idColumn }: Reading): ChosenTable;
/** Makes an item of each row that `read` does not skip. `shown` are the columns that a joined table gets. */
export declare function readItems<T>(table: ChosenTable, read: (row: Row) => {
    value: T;
} | Skipped, pace: Reading['pace'], shown?: Column[]): Promise<Contents<T>>;
export declare const summarise: ({ columns, names, used, rows }: ChosenTable) => Contents<unknown>['table'];
/** The columns that records would use, beyond those that are `used`. */
export declare function unusedColumns(table: ChosenTable): string[];
