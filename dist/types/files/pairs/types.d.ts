import type { ObjectSet } from '../../common/types.js';
import type { TableColumn } from '../common/types.js';
/** A pair that a person made has no confidence. */
export type ListedPair = {
    a: number;
    b: number;
    confidence?: number;
};
/** The sets that were matched. */
export type PairedSets = {
    a: ObjectSet;
    b: ObjectSet;
};
export type PairedColumns = {
    a?: TableColumn[];
    b?: TableColumn[];
};
export interface JoinOptions {
    /** Adds the fields of records, and short texts. */
    sets?: PairedSets;
    /** Each side's `columns` from `readSet`. Adds a table's every column, matched on or not. */
    columns?: PairedColumns;
}
/** `null` stands for no partner. */
export type NamedPair = {
    a: string | null;
    b: string | null;
};
export interface NamedRow extends NamedPair {
    row: number;
    forbidden?: boolean;
    /** From a table's record of decisions, and not from its pairs. */
    decided?: boolean;
}
