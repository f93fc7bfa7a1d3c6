import { type GroupedInput, type ListedGroups } from './rows.js';
/** Writes every item, whole, with its group and confidence or, if `unique`, the fullest of each group. Default: CSV. */
export declare function formatGroups(result: ListedGroups, input: GroupedInput, options?: {
    format?: 'csv' | 'json';
    unique?: boolean;
}): Promise<string>;
/** The same table, as the bytes of an .xlsx file. */
export declare function formatGroupsWorkbook(result: ListedGroups, input: GroupedInput, options?: {
    unique?: boolean;
}): Promise<Uint8Array<ArrayBuffer>>;
