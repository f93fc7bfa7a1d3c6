import type { GroupResult } from '../../common/types.js';
import type { ReadResult } from '../common/types.js';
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
/** Every item in its order or, if `unique`, the fullest of each group. */
export declare function listGroupRows({ groups }: ListedGroups, input: GroupedInput, unique?: boolean): GroupRow[];
