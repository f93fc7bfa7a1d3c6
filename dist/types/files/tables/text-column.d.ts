import type { Contents } from '../common/source.js';
import { type Column, type Columns } from './columns.js';
export declare function readTextColumn(table: Columns): Contents<string>;
/** The columns that have the best claim to hold the text. */
export declare function textCandidates(table: Columns): Column[];
