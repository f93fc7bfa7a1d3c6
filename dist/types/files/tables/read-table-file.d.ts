import type { Contents, Reading } from '../common/source.js';
import { type GraphContents } from './edges.js';
import { type TableKind } from './kind.js';
import { type Fields } from './records.js';
export type TableFile = {
    mayBeGraph?: boolean;
} & (({
    kind: 'documents';
} & Contents<string>) | ({
    kind: 'numbers';
} & Contents<Float64Array>) | ({
    kind: 'records';
} & Contents<Fields>) | ({
    kind: 'graph';
} & GraphContents));
/** The kinds of set that each format can hold. */
export declare const TABLE_FORMATS: {
    table: string[];
    json: string[];
    workbook: string[];
    gettext: string[];
    npy: string[];
    array: string[];
};
type TableFormat = keyof typeof TABLE_FORMATS;
export declare const isTableFormat: (format: string) => format is TableFormat;
/** `kind` is undefined where the caller has not said. */
export declare function readTableFile(bytes: Uint8Array<ArrayBuffer>, format: TableFormat, kind: TableKind | undefined, reading: Reading): Promise<TableFile>;
/**
 * R, NumPy, GloVe and Excel all save tables as .txt. One that is given alone would make a set of a single document, so
 * it is a table if it plainly looks like one.
 */
export declare function readTextAsTable(text: string, reading: Reading): Promise<TableFile | undefined>;
export {};
