import type { MatchReport } from 'convex-kernelized-sorting';
import type { Field } from '../items/fields.ts';

export type FieldRow = { a?: Field; b?: Field; isCompared?: boolean };

/** Sets each field beside the one that the solver compared it with, or else one of the same heading. */
export function alignFields(a: Field[], b: Field[], evidence: MatchReport['evidence']): FieldRow[] {
  const free = new Set(b);
  const rows = a.map((field): FieldRow => ({ a: field }));
  const tests = [
    ...evidence.map(
      ({ name }) =>
        (x: string, y: string) =>
          name === `columns ${x} and ${y}`,
    ),
    (x: string, y: string) => x.toLowerCase() === y.toLowerCase(),
  ];
  for (const corresponds of tests) {
    for (const row of rows) {
      row.b ??= [...free].find(({ heading }) => corresponds(row.a?.heading ?? '', heading));
      if (row.b) free.delete(row.b);
    }
  }
  // The rest share rows too, so that neither side's cells are pushed out of sight by the other's.
  const [restA, restB] = [rows.filter((row) => !row.b), [...free]];
  const rest = Array.from({ length: Math.max(restA.length, restB.length) }, (_, at) => ({
    ...restA[at],
    b: restB[at],
  }));
  return [...rows.filter((row) => row.b).map((row) => ({ ...row, isCompared: true })), ...rest];
}
