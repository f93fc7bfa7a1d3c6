import type { Reading } from '../common/source.js';
import { type Column } from './columns.js';
import type { Row } from './row.js';
export declare const LONGEST_HEADING = 40;
/** The index of the header, or of the first item if there is none. */
export declare function findStart(rows: Row[], usualWidth: number, reading: Reading): number;
/** R writes no heading above its row names. */
export declare function lacksCorner({ cells }: Row, below: Row[], usualWidth: number): boolean;
export declare function isHeader(cells: string[], below: Row[], reading: Reading): boolean;
export declare const UNITS_MESSAGE = "It holds only units.";
export declare const holdsUnits: ({ cells }: Row, columns: Column[]) => boolean;
