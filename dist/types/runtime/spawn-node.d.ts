import type { Thread, ThreadListener } from './thread.js';
export declare const canShareMemory: () => boolean;
export declare function spawnWorker(source: string, listener: ThreadListener): Thread;
