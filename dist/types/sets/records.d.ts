import { type Kind, type SetHeader } from './kind.js';
import { type Column } from './records/columns.js';
import type { EmbeddingColumn, ImageColumn } from './records/object-cells.js';
import { type Reading } from './records/understand.js';
import { type Texts } from './texts.js';
type Header = SetHeader<'records'>;
/** Its distinct cells are `distinct` of the set's texts, from `first` on. */
interface PooledColumn extends Pick<Reading, 'type' | 'values'> {
    name: string;
    first: number;
    distinct: number;
    /** For each row, which of them it holds, or -1. */
    cells: Int32Array;
}
/** Two columns of one name are two readings of the same cells. */
export type PackedColumn = PooledColumn | EmbeddingColumn | ImageColumn;
export declare const records: Kind<Header & {
    columns: Column[];
}, Header & Texts & {
    columns: PackedColumn[];
}>;
export {};
