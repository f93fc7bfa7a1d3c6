import type { CoreCode } from '../protocol/messages.js';
/** All that a new worker needs. */
export interface Program {
    workerSource: string;
    code: CoreCode;
}
/** Fetches and compiles on first use. A failure is not remembered, so the next call tries again. */
export declare function loadProgram(): Promise<Program>;
