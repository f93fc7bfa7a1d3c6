import type { ReadOptions, ReadResult, Skipped } from './common/types.js';
import { type NamedContents } from './read-file.js';
export declare function assemble(read: NamedContents[], failures: Skipped[], as: ReadOptions['as']): ReadResult;
