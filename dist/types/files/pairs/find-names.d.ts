import type { PairNames } from '../common/types.js';
import type { NamedPair, PairedColumns } from './types.js';
/** Gives undefined for a name that fits no item, or several. */
type Finder = (name: string | null) => number | null | undefined;
/** A cell that a spreadsheet would change on opening a CSV file. A workbook keeps it. */
export declare const findFragileCell: (cells: string[]) => string | undefined;
/** The rows may have been saved when another column of their table named them, or none. */
export declare function chooseFinder(saved: NamedPair[], side: 'a' | 'b', all: PairNames, tables?: PairedColumns): Finder;
export {};
