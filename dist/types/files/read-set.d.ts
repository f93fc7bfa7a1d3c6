import type { ReadOptions, ReadResult } from './common/types.js';
/**
 * Reads files, folders and .zip archives into one set for `match`. A string is a path, in Node only.
 *
 * What cannot be read is listed in `skipped`, with the reason. If nothing can, the call rejects with a `CksError`.
 */
export declare function readSet(source: string | Iterable<string | File>, options?: ReadOptions): Promise<ReadResult>;
