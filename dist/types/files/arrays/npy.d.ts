import type { Pace } from '../common/source.js';
import { type NumberArray } from './matrix-rows.js';
/** The first axis counts the items. Any further axes are laid end to end. */
export declare function parseNpy(bytes: Uint8Array<ArrayBuffer>, pace: Pace): Promise<NumberArray>;
