import { type Cell } from './amounts.js';
import { type Kind, type SetHeader } from './kind.js';
import type { Lists } from './lists.js';
import { type Texts } from './texts.js';
type Header = SetHeader<'records'>;
export interface Column {
    name: string;
    cells: Cell[];
}
export interface PackedColumn {
    name: string;
    letters: Lists;
    /** Empty for a column of text. NaN where a cell holds no number. */
    numbers: Float64Array;
}
export declare const records: Kind<Header & {
    columns: Column[];
}, Header & Texts & {
    columns: PackedColumn[];
}>;
export {};
