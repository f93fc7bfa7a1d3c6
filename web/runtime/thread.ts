// What the Node and browser spawners have in common. The "imports" field of package.json chooses between them.
import type { Reply, Request } from '../protocol.js';

export interface Thread {
  post(request: Request, transfer: ArrayBuffer[]): void;
  /** Whether the thread stops the process from exiting. */
  keepAlive(keep: boolean): void;
  terminate(): void;
}

export interface ThreadListener {
  onReply(reply: Reply): void;
  /** May be called more than once, and after `terminate`. */
  onDeath(cause: unknown): void;
}
