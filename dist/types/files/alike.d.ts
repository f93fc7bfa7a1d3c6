import type { ReadResult } from './common/types.js';
type Read = Pick<ReadResult, 'set' | 'names' | 'tables' | 'columns'>;
/**
 * Whether `own` is a table that should be read again with `as: 'records'`, to be matched with `other`. It should if
 * `other` is records, or if the two share a key, or as numbers share their headings or a column's values.
 */
export declare function needsRecords(own: Read, other: Read): boolean;
export {};
