import type Papa from 'papaparse';
import type { Pace } from '../common/source.js';
import { Row } from './row.js';
/** Excel's way to state the delimiter. It does not count as a row. */
export declare const DELIMITER_LINE: RegExp;
export declare const loadPapa: () => Promise<typeof Papa>;
/** Leaves out empty rows. Papa Parse's `fastMode` gives quotation marks no meaning. */
export declare function parseRows(text: string, delimiter: string, pace: Pace, fastMode?: true): Promise<Row[]>;
