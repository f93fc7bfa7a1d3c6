import { CksError } from './error.js';
/** Engines have no one type for it, and an error from a worker may have lost its type. */
export declare const isOutOfMemory: (cause: unknown) => boolean;
export declare function loadFailed(cause: unknown): CksError;
export declare function importFailed(cause: unknown): CksError;
export declare function workerFailed(cause: unknown): CksError;
export declare function outOfMemory(cause: unknown): CksError;
