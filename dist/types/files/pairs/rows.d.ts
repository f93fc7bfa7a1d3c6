import type { NamedRow } from './types.js';
export declare function readRows(bytes: Uint8Array<ArrayBuffer>): Promise<NamedRow[]>;
