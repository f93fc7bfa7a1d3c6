import type { NamedContents } from './assemble.js';
import type { Source } from './common/source.js';
import type { ReadResult } from './common/types.js';
export declare function withWarnings(result: ReadResult, sources: Source[], files: NamedContents[]): ReadResult;
