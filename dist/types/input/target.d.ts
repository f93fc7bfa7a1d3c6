import type { Places } from '../protocol/messages.js';
export declare function snapshotTarget(target: unknown, itemCount: number): Places;
