import type { Source } from './common/source.js';
import type { Skipped } from './common/types.js';
export declare function withoutPageFolders(sources: Source[]): {
    sources: Source[];
    skipped: Skipped[];
};
/** Gives a test of whether a table describes `documents`, from its name, its number of rows and its first rows. */
export declare function indexTest(documents: string[]): (name: string, rowCount: number, rows: string[][]) => boolean;
export declare const skippedIndex: (name: string) => Skipped;
