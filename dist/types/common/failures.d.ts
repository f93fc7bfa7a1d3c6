import { CksError } from './error.js';
export declare function loadFailed(cause: unknown): CksError;
export declare function importFailed(cause: unknown): CksError;
export declare function workerFailed(cause: unknown): CksError;
export declare function outOfMemory(cause: unknown): CksError;
