import type { Source } from './common/source.js';
import type { ReadResult } from './common/types.js';
import type { NamedContents } from './read-file.js';
export declare function withWarnings(result: ReadResult, sources: Source[], files: NamedContents[]): ReadResult;
