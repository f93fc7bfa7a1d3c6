import type { Reply, Request } from '../protocol/messages.js';
export interface Thread {
    post(request: Request, transfer: ArrayBuffer[]): void;
    /** Whether the thread stops the process from exiting. */
    keepAlive(keep: boolean): void;
    /** Takes any message on a helper's alarm as the thread's death. */
    watch(alarm: MessagePort): void;
    /** Ends its helpers too. */
    terminate(): void;
}
export interface ThreadListener {
    onReply(reply: Reply): void;
    /** May be called more than once, and after `terminate`. */
    onDeath(cause: unknown): void;
}
