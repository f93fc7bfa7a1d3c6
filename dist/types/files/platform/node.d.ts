import type { StoredFile } from '../common/source.js';
import type { Skipped } from '../common/types.js';
export { setImmediate as nextTask } from 'node:timers/promises';
export { decodeImage } from '../images/decode-node.js';
type Listing = AsyncGenerator<StoredFile | Skipped>;
export declare function listPath(path: string): Listing;
