import type { Reading } from '../common/source.js';
import { type TableKind } from './kind.js';
import { type TableContents } from './read-table.js';
export declare function readJsonLines(text: string, kind: TableKind | undefined, reading: Reading): Promise<TableContents>;
