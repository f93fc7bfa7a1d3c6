import type { GroupResult } from '../../common/types.js';
import type { ReadResult, TableColumn } from '../common/types.js';
/** A group that a person made has no confidence. */
export interface ListedGroups {
    groups: {
        items: number[];
        confidence?: number;
    }[];
    report?: GroupResult['report'];
}
/** What was grouped, as `readList` gives it. */
export type GroupedInput = Pick<ReadResult, 'names' | 'columns' | 'files'> & Partial<Pick<ReadResult, 'set'>>;
export interface GroupRow {
    item: number;
    /** From 1, in the order of first rows. An item with no duplicate has a number of its own. */
    group: number;
    confidence: number | null;
    /** How many items the group has. */
    copies: number;
}
/** The format is stored, so a change to it needs a new version. */
export declare const GROUPS_FORMAT: {
    format: string;
    version: number;
};
/** Every item in its order or, if `unique`, the fullest of each group. */
export declare function listGroupRows({ groups }: ListedGroups, input: GroupedInput, unique?: boolean): GroupRow[];
/** For each item, the name of its file, if there are several. */
export declare const filesOfItems: ({ files }: GroupedInput) => string[] | undefined;
/** What the items hold: a table's own columns, or the text of the lines or paragraphs that files were split into. */
export declare function contentsOf({ columns, set, files, names }: GroupedInput): TableColumn[];
/** The headings of a CSV file or a sheet, and the columns that follow the leading three. */
export declare function layOutGroups(input: GroupedInput): {
    headings: string[];
    columns: string[][];
};
