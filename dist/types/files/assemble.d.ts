import type { ReadOptions, ReadResult, Skipped } from './common/types.js';
import { type FileContents } from './read-file.js';
export type NamedContents = FileContents & {
    name: string;
    bytes: number;
};
export declare function assemble(read: NamedContents[], failures: Skipped[], as: ReadOptions['as']): ReadResult;
