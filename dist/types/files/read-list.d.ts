import type { ReadOptions, ReadResult } from './common/types.js';
/**
 * As `readSet`, for `group`. Empty rows are kept, a table of numbers is records, and in the set the columns of several
 * tables are made one wherever they correspond, whatever their headings.
 */
export declare function readList(source: string | Iterable<string | File>, options?: ReadOptions): Promise<ReadResult>;
