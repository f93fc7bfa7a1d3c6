import type { Contents, Reading } from '../common/source.js';
import { type Column, type Columns } from './columns.js';
/** The names by which callers know the columns. */
export declare const headingsOf: ({ header, columns }: Columns) => string[];
export declare const namesChosenColumns: (cells: string[], reading: Reading) => boolean;
export declare function listHeadings(table: Columns): string;
export declare function withChoices<T extends Columns>(table: T, { column, columns, idColumn }: Reading): T;
/** The column that names the rows: the chosen one, or the likeliest of those not spoken for. */
export declare function namesAmong(table: Columns, taken?: Column[]): Column | undefined;
/** The columns that may be matched on, if the caller has chosen none. */
export declare const besideChosenId: ({ columns, chosen }: Columns) => Column[];
export declare function summarise(table: Columns, names: Column | undefined, used: Column[]): Pick<Contents<unknown>, 'table'>;
/** The columns that records would use, beyond those in `spent`. The caller's own choice leaves none to point out. */
export declare function unusedColumns(table: Columns, spent: (Column | undefined)[]): string[];
