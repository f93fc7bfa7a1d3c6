import { type Reading } from '../common/source.js';
import { type Column } from './columns.js';
import type { Row } from './row.js';
/** The index of the header, or of the first item if there is none. */
export declare function findStart(rows: Row[], usualWidth: number, reading: Reading): number;
export declare function isHeader(cells: string[], below: Row[], reading: Reading): boolean;
/** Above a lone column of words, nothing tells a heading such as "Ort" from an item such as "Paris". */
export declare function mayBeItem([{ heading, sample }, ...others]: Column[], reading: Reading): boolean;
