import type { Pace } from '../common/source.js';
import type { Row } from './row.js';
type DecimalMark = '.' | ',';
export declare const isMissing: (cell: string) => boolean;
/** One word with a digit in it, as ids are. */
export declare const isCode: (cell?: string) => boolean;
/** By itself, "(3)" is likelier to be a label than a loss. */
export declare function isNumeral(cell: string): boolean;
/** NaN for what is not a number. */
export declare function parseNumber(cell: string, mark: DecimalMark): number;
/** "0,5" settles the matter for the whole table. "1,234" does not, and needs the delimiter's usual mark. */
export declare function findDecimalMark(rows: Row[], columns: number[], delimiter: string | undefined, pace: Pace): Promise<DecimalMark>;
export {};
