import type { Explanation, MatchReport } from 'convex-kernelized-sorting';
import { sum } from 'd3-array';
import type { Field } from '../items/fields.ts';
import { SIDES, type Side } from '../problem.ts';

/** Fields that are set against each other. A name may stand against a first name and a last one. */
export interface FieldRow extends Record<Side, Field[]> {
  isCompared: boolean;
  /** What its comparisons added to the pair's log odds. */
  weight?: number;
}

/** Sets each field beside those that the solver compared it with, or else one of the same heading. */
export function alignFields(
  fields: Record<Side, Field[]>,
  columns: MatchReport['columns'] = [],
  evidence: Explanation['evidence'] = [],
): FieldRow[] {
  const rows: FieldRow[] = [];
  const holds = (side: Side, heading?: string) => (row: FieldRow) =>
    row[side].some((field) => field.heading === heading);
  const isFree = (side: Side) => (field: Field) => !rows.some(holds(side, field.heading));
  for (const pair of columns.toSorted((first, second) => second.weight - first.weight)) {
    const [a = [], b = []] = SIDES.map((side) =>
      fields[side].filter(({ heading }) => heading === pair[side]).filter(isFree(side)),
    );
    const row = rows.find(holds('a', pair.a)) ?? rows.find(holds('b', pair.b));
    row?.a.push(...a);
    row?.b.push(...b);
    if (!row && a.length + b.length > 0) rows.push({ a, b, isCompared: true });
  }
  for (const field of fields.a.filter(isFree('a'))) {
    const twin = fields.b
      .filter(isFree('b'))
      .find(({ heading }) => heading.toLowerCase() === field.heading.toLowerCase());
    if (twin) rows.push({ a: [field], b: [twin], isCompared: true });
  }
  for (const row of rows) {
    const own = evidence.filter(({ a }) => holds('a', a)(row));
    if (own.length > 0) row.weight = sum(own, ({ weight }) => weight);
  }
  const [a = [], b = []] = SIDES.map((side) => fields[side].filter(isFree(side)));
  return a.length + b.length > 0 ? [...rows, { a, b, isCompared: false }] : rows;
}
