// The columns that the items themselves add to a table of pairs.
import { refusal } from '../../common/mention.js';
import { rule } from '../../common/rules.js';
import type { ObjectSet } from '../../common/types.js';
import { isList, isRecord, typeName } from '../../common/values.js';
import { headingsOf } from '../common/names.js';
import type { PairNames, TableColumn } from '../common/types.js';
import type { Value } from '../writing/columns.js';
import { LONGEST_CELL } from '../writing/workbook.js';
import { SIDES } from './cells.js';
import type { ListedRow } from './list.js';
import type { JoinOptions, PairedColumns, PairedSets } from './types.js';

type Column = { heading: string; cells: Value[] };

/** On average. Longer texts are read in their own files, not in a cell. */
const SHORT_TEXT = 500;

export const setsRule = rule<PairedSets>(
  'the two sets that were matched, as { a, b }',
  (sets) => isRecord(sets) && isRecord(sets.a) && isRecord(sets.b),
);

export const columnsRule = rule<PairedColumns>(
  'the columns that readSet() gave, as { a, b }',
  (columns) => isRecord(columns) && SIDES.every((side) => Array.isArray(columns[side] ?? [])),
);

export function checkCovers(items: unknown, side: 'a' | 'b', names: PairNames, option = 'sets'): void {
  if (Array.isArray(items) && items.length === names[side].length) return;
  const has = `does not have the ${names[side].length} items that names.${side} has`;
  throw refusal('invalid-option', `options.${option}.${side}`, `${has}. Pass what was matched, in its order.`);
}

/** Headings are such as `a.price`, so that the sides' columns cannot clash. */
export function joinColumns({ sets, columns }: JoinOptions, names: PairNames) {
  return SIDES.flatMap((side) => {
    const [set, read] = [sets?.[side], columns?.[side]];
    for (const column of read ?? []) checkCovers(column?.cells, side, names, 'columns');
    if (set && 'records' in set) checkCovers(set.records, side, names);
    if (set && 'documents' in set) checkCovers(set.documents, side, names);
    return columnsOf(set, read, names[side]).map(({ heading, cells }) => ({
      heading: `${side}.${heading}`,
      cells,
      cell: ({ items }: ListedRow) => cells[items[side] ?? -1] ?? null,
      holds: 'data' as const,
    }));
  });
}

function columnsOf(set: ObjectSet | undefined, read: TableColumn[] | undefined, names: string[]): Column[] {
  const equals = (cells: string[], others: string[]) => cells.every((cell, at) => cell === others[at]);
  const records = set && 'records' in set ? set.records : undefined;
  if (records && !read) {
    return headingsOf(records).map((heading) => ({
      heading,
      cells: records.map((record) => (Object.hasOwn(record, heading) ? writable(record[heading]) : null)),
    }));
  }
  const texts = set && 'documents' in set ? set.documents : undefined;
  const isShort =
    texts?.every(({ length }) => length <= LONGEST_CELL) &&
    texts.reduce((sum, { length }) => sum + length, 0) <= SHORT_TEXT * texts.length;
  // A record's fields all appear, but an id would only repeat the names.
  return (read ?? (texts ? [{ heading: 'text', cells: texts }] : [])).filter(
    ({ heading, cells }) =>
      (records && Object.hasOwn(records[0], heading)) ||
      !(equals(cells, names) || (texts && !isShort && equals(cells, texts))),
  );
}

/** A picture has no place in a cell. */
function writable(cell: unknown): Value {
  if (typeName(cell) === 'Date') return (cell as Date).toJSON()?.replace('T00:00:00.000Z', '') ?? null;
  if (isList(cell)) return `[${Array.from(cell).join(', ')}]`;
  return typeof cell === 'object' || Number.isNaN(cell) ? null : ((cell as Value) ?? null);
}
