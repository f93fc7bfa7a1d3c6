import type { Contents, Reading } from '../common/source.js';
import { type GraphContents } from './edges.js';
import type { TableKind } from './kind.js';
import { type Fields } from './records.js';
import { type Table } from './table.js';
export type TableContents = ({
    kind: 'documents';
} & Contents<string>) | ({
    kind: 'numbers';
} & Contents<Float64Array>) | ({
    kind: 'records';
} & Contents<Fields>) | ({
    kind: 'graph';
} & GraphContents);
export declare function readTable(table: Table, kind: TableKind, reading: Reading): Promise<TableContents>;
