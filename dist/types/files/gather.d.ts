import { type Pace, type Source } from './common/source.js';
import type { ReadOptions, Skipped } from './common/types.js';
interface Gathered {
    sources: Source[];
    skipped: Skipped[];
}
export declare function gather(source: unknown, options: ReadOptions, pace: Pace): Promise<Gathered>;
export {};
