// Sends a table, whatever file it came from, to the reader of its kind.
import type { Contents, Reading } from '../common/source.js';
import { withChoices } from './choices.js';
import { type GraphContents, readEdges } from './edges.js';
import type { TableKind } from './kind.js';
import { readNumberRows } from './number-rows.js';
import { type Fields, readRecords } from './records.js';
import { type Table, withLikelyHeader } from './table.js';
import { readTextColumn } from './text-column.js';

export type TableContents =
  | ({ kind: 'documents' } & Contents<string>)
  | ({ kind: 'numbers' } & Contents<Float64Array>)
  | ({ kind: 'records' } & Contents<Fields>)
  | ({ kind: 'graph' } & GraphContents);

export async function readTable(table: Table, kind: TableKind, reading: Reading): Promise<TableContents> {
  const contents = await readRows(table, kind, reading);
  // What is wrong with the rows themselves comes first, since a refusal quotes the first entry.
  const skipped =
    contents.items.length > 0 ? [...table.skipped, ...contents.skipped] : [...contents.skipped, ...table.skipped];
  return { ...contents, skipped };
}

async function readRows(table: Table, kind: TableKind, reading: Reading): Promise<TableContents> {
  switch (kind) {
    case 'documents':
      return { kind, ...readTextColumn(table) };
    case 'numbers':
      return { kind, ...(await readNumberRows(table, reading)) };
    case 'records': {
      // A caller who names columns by number sees no header.
      const isNumbered = table.chosen?.used || table.chosen?.id;
      const headed = isNumbered ? table : withChoices(withLikelyHeader(table), reading);
      return { kind, ...(await readRecords(headed, reading.pace)) };
    }
    case 'graph':
      return { kind, ...(await readEdges(table, reading)) };
  }
}
