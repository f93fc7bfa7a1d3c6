import type { RecordSet } from '../../common/types.js';
type Rows = RecordSet['records'];
/** Rewrites dates and amounts in a form that any table reads alike. The rows all have the same headings. */
export declare function standardise(rows: Rows): Rows;
export {};
