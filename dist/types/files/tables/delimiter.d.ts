import type { Reading } from '../common/source.js';
import { type Table } from './table.js';
export declare function parseTable(text: string, delimiter: string, reading: Reading): Promise<Table>;
/** The delimiter that gives the most rows one width. Papa Parse's own guess is misled by titles and decimal commas. */
export declare function findDelimiter(text: string): Promise<string>;
export declare function chooseDelimiter(text: string, { as, column }: Reading): Promise<string>;
