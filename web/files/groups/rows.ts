// The rows that every table of groups has.
import { refusal } from '../../common/mention.js';
import type { GroupResult } from '../../common/types.js';
import { findPlaceholders } from '../../sets/records/placeholders.js';
import type { ReadResult } from '../common/types.js';

/** A group that a person made has no confidence. */
export interface ListedGroups {
  groups: { items: number[]; confidence?: number }[];
  report?: GroupResult['report'];
}

/** What was grouped, as `readList` gives it. */
export type GroupedInput = Pick<ReadResult, 'names' | 'columns' | 'files'> & Partial<Pick<ReadResult, 'set'>>;

export interface GroupRow {
  item: number;
  /** From 1, in the order of first rows. An item with no duplicate has a number of its own. */
  group: number;
  confidence: number | null;
  /** How many items the group has. */
  copies: number;
}

/** Every item in its order or, if `unique`, the fullest of each group. */
export function listGroupRows({ groups }: ListedGroups, input: GroupedInput, unique = false): GroupRow[] {
  const owners: (ListedGroups['groups'][number] | undefined)[] = input.names.map(() => undefined);
  for (const [index, group] of groups.entries()) {
    for (const item of group.items) {
      if (!(item in owners) || owners[item]) {
        const fault = owners[item] ? 'an earlier group holds too' : 'has no name';
        throw refusal('invalid-input', `result.groups[${index}]`, `holds the item ${item}, which ${fault}.`);
      }
      owners[item] = group;
    }
  }
  const numbers = new Map<object, number>();
  let last = 0;
  const rows = owners.map((owner, item) => {
    if (!owner) return { item, group: ++last, confidence: null, copies: 1 };
    if (!numbers.has(owner)) numbers.set(owner, ++last);
    return {
      item,
      group: numbers.get(owner) as number,
      confidence: owner.confidence ?? null,
      copies: owner.items.length,
    };
  });
  if (!unique) return rows;
  const fullestOf = chooser(input);
  const kept = new Set(groups.map(({ items }) => fullestOf(items)));
  return rows.filter(({ item, copies }) => copies === 1 || kept.has(item));
}

/** The fullest item has the most filled cells, then the most characters or bytes, and then comes first. */
function chooser(input: GroupedInput): (items: number[]) => number {
  const { set, files } = input;
  const bytes = set && 'images' in set ? files?.map((file) => file.bytes) : undefined;
  const columns = input.columns?.map(({ cells }) => cells) ?? (set && 'documents' in set ? [set.documents] : []);
  const blanks = columns.map((cells) => {
    const distinct = [...new Set(cells)];
    return new Set(['', ...findPlaceholders(distinct).map((number) => distinct[number])]);
  });
  const rate = (item: number) => {
    const filled = columns.map((cells) => cells[item]).filter((cell, column) => !blanks[column].has(cell));
    return { item, cells: filled.length, size: bytes?.[item] ?? filled.join('').length };
  };
  return (items) => items.map(rate).sort((x, y) => y.cells - x.cells || y.size - x.size || x.item - y.item)[0].item;
}
