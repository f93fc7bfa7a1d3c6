import { type EmbeddingColumn, type ImageColumn } from './object-cells.js';
import { type WrittenColumn } from './written.js';
export type Column = WrittenColumn | EmbeddingColumn | ImageColumn;
export interface ColumnView {
    name: string;
    type: Column['type'];
    isEmpty: boolean;
    copy(): Column;
}
/** How messages name the set, and its records. */
type Side = {
    name: string;
    path: string;
};
export declare const TYPES_RULE: import("../../common/rules.js").Rule<Record<string, unknown>>;
export declare const noUsableColumn: (path: string) => import("../../index.js").CksError;
/** The columns come in order of first appearance. */
export declare function viewColumns(rows: unknown[], types: Record<string, unknown> | undefined, side: Side): ColumnView[];
export {};
