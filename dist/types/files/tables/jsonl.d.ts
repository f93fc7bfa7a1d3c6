import type { Pace } from '../common/source.js';
import type { Table } from './table.js';
export declare function parseJson(text: string, pace: Pace): Promise<Table>;
/** The rows of a file that is one JSON value: a list, objects by their ids, or an object around one list of them. */
export declare function findList(text: string): {
    list: unknown[];
    others?: string[];
} | undefined;
