// Sends a table, from a delimited file or from JSON lines, to the reader of its kind.
import type { Contents, Reading } from '../common/source.js';
import { type GraphContents, readEdges } from './edges.js';
import { readNumberRows } from './number-rows.js';
import { type Fields, readRecords } from './records.js';
import { type Table, withLikelyHeader } from './table.js';
import { readTextColumn } from './text-column.js';

export type TableContents =
  | ({ kind: 'documents' } & Contents<string>)
  | ({ kind: 'numbers' } & Contents<Float64Array>)
  | ({ kind: 'records' } & Contents<Fields>)
  | ({ kind: 'graph' } & GraphContents);

export async function readTable(table: Table, kind: TableContents['kind'], reading: Reading): Promise<TableContents> {
  const contents = await readRows(table, kind, reading);
  return { ...contents, skipped: [...table.skipped, ...contents.skipped] };
}

async function readRows(table: Table, kind: TableContents['kind'], reading: Reading): Promise<TableContents> {
  switch (kind) {
    case 'documents':
      return { kind, ...readTextColumn(table.header, table.rows, reading.column) };
    case 'numbers':
      return { kind, ...(await readNumberRows(table, reading)) };
    case 'records':
      return { kind, ...(await readRecords(withLikelyHeader(table), reading.pace)) };
    case 'graph':
      return { kind, ...(await readEdges(table, reading)) };
  }
}
