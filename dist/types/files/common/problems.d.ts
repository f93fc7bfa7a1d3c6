import type { Skipped } from './types.js';
export declare const quote: (text: string) => string;
export declare const oneOfMany: (name: string, count: number) => string;
/** Readers word their own refusals. Anything else that they throw is a library's complaint about the file. */
export declare function describeFailure(name: string, error: unknown): Skipped;
/** Awaits the import of the npm package `name`. */
export declare function library<T>(name: string, loading: Promise<T>): Promise<T>;
