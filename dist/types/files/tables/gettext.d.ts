import type { Reading } from '../common/source.js';
import type { Table } from './table.js';
export declare function parseCatalogue(bytes: Uint8Array, reading: Reading): Promise<Table>;
