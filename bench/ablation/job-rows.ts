// The real jobs, as rows. They run with the defaults, so with hints.
import type { Side } from '../accuracy/puzzle.js';
import type { Row } from '../accuracy/row.js';
import { type JobSet, type Sets, sizeOf } from '../jobs/job.js';
import { ENTRIES } from '../jobs/list.js';

function sideOf(set: JobSet): Side {
  const asKernel = () => {
    throw new Error('A job is matched only as it is given.');
  };
  return { set, asKernel };
}

export function puzzleOfSets({ a, b, truth }: Sets) {
  const origins = new Array<number>(sizeOf(b)).fill(-1);
  for (const [origin, item] of truth) origins[item] = origin;
  return { a: sideOf(a), b: sideOf(b), origins, truth };
}

export function jobRows(data: string): Row[] {
  return ENTRIES.map(({ name, dataSet, options, draw }) => ({
    name,
    dataSet,
    group: 'other pairings',
    variants: ['hints'],
    draw: (random) => [{ ...puzzleOfSets(draw(data, random)), pairing: options?.pairing }],
  }));
}
