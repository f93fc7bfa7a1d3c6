import { LIMITS } from './common/limits.js';
import { refusal } from './common/mention.js';
import type { ColumnType, RecordSet } from './common/types.js';
import { readItems, readKindSettings } from './sets/kind.js';
import { sideOf } from './sets/object-set.js';
import { TYPES_RULE, viewColumns } from './sets/records/columns.js';
import { understand } from './sets/records/understand.js';
import type { WrittenColumn } from './sets/records/written.js';

/** What `match` and `group` take each column to hold. A column that is empty throughout is 'text'. */
export function columnTypes(set: RecordSet): Record<string, ColumnType> {
  const side = sideOf(set, 'set', { items: LIMITS.records, remedy: 'Pass a sample of the rows.' });
  if (side.kind !== 'records') {
    throw refusal('invalid-input', 'set', `is { ${side.kind} }, which has no columns. Pass { records }.`);
  }
  const { types } = readKindSettings(side, { types: TYPES_RULE });
  const entries = viewColumns(readItems(side), types, side).map(({ name, type, copy }) => [
    name,
    type === 'written' ? understand(copy() as WrittenColumn, side.path)[0].type : type,
  ]);
  return Object.fromEntries(entries);
}
