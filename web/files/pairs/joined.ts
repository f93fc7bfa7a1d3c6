// The columns that records add to a table of pairs.
import { refusal } from '../../common/mention.js';
import { rule } from '../../common/rules.js';
import { isRecord } from '../../common/values.js';
import type { PairNames } from '../common/types.js';
import { SIDES } from './cells.js';
import type { ListedRow } from './list.js';
import type { PairedSets } from './types.js';

export type JoinedCell = string | number | boolean | null;

export const setsRule = rule<PairedSets>(
  'the two sets that were matched, as { a, b }',
  (sets) => isRecord(sets) && isRecord(sets.a) && isRecord(sets.b),
);

export function checkCovers(items: unknown, side: 'a' | 'b', names: PairNames): void {
  if (Array.isArray(items) && items.length === names[side].length) return;
  const has = `does not have the ${names[side].length} items that names.${side} has`;
  throw refusal('invalid-option', `options.sets.${side}`, `${has}. Pass the sets that were matched, in their order.`);
}

/** Headings are such as `a.price`, so that the sides' columns cannot clash. A set of another kind adds none. */
export function joinRecords(sets: PairedSets | undefined, names: PairNames) {
  const columns = SIDES.flatMap((side) => {
    const set = sets?.[side];
    if (!set || !('records' in set)) return [];
    checkCovers(set.records, side, names);
    const headings = new Set(set.records.flatMap((record) => Object.keys(record)));
    return Array.from(headings, (heading) => ({ side, heading, records: set.records }));
  });
  const cellsOf = (row: ListedRow): JoinedCell[] =>
    columns.map(({ side, heading, records }) => {
      const item = row[side];
      const cell = item !== null && Object.hasOwn(records[item], heading) ? records[item][heading] : null;
      return typeof cell === 'object' || Number.isNaN(cell) ? null : (cell ?? null);
    });
  return { headings: columns.map(({ side, heading }) => `${side}.${heading}`), cellsOf };
}
