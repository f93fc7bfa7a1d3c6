import type { Reading } from '../common/source.js';
import { type ChosenTable } from './choices.js';
export declare function parseCatalogue(bytes: Uint8Array, reading: Reading): Promise<ChosenTable>;
