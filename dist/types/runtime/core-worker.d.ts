import type { Progress } from '../common/types.js';
import { type Answer, type Job } from '../protocol/messages.js';
import type { Program } from './program.js';
/** The calling thread's end of one worker, which runs one job at a time. */
export declare class CoreWorker {
    #private;
    constructor(program: Program);
    get alive(): boolean;
    run(job: Job, onProgress: (progress: Progress) => void): Promise<Answer>;
    /** Rejects the job in flight, if any. WebAssembly hears no messages, so only ending the thread stops it. */
    cancel(reason: unknown): void;
}
