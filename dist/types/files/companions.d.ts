import type { Source } from './common/source.js';
import type { Skipped } from './common/types.js';
import type { NamedContents } from './read-file.js';
export declare function withoutPageFolders(sources: Source[]): {
    sources: Source[];
    skipped: Skipped[];
};
/** The tables that describe the documents beside them, by their names, their lengths and their first rows. */
export declare function findIndexes(read: NamedContents[]): NamedContents[];
