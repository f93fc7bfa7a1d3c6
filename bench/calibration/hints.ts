// The caller's own hints, from useless to decisive.
import type { ObjectSet } from 'convex-kernelized-sorting';
import { range, sort } from 'd3-array';
import { randomNormal } from 'd3-random';
import { truthTest } from '../jobs/marks.js';
import type { Random } from '../lib/random.js';
import type { Trial } from './case.js';
import { between, oneOf } from './chance.js';

/** A true pair's lead over the others, in deviations of the noise. */
const MOST_LEAD = 8;

/** For vectors, kernels, distances and documents, given as lists. */
const sizeOf = (set: ObjectSet) => (Object.values(set)[0] as unknown[]).length;

export function withCallersHints(trial: Trial, random: Random): Trial {
  const isTrue = truthTest(trial.truth);
  const normal = randomNormal.source(random)();
  const [lead, missed] = [between(0, MOST_LEAD, random), oneOf([0, between(0, 0.6, random)], random)];
  const columns = range(sizeOf(trial.b));
  const scores = range(sizeOf(trial.a)).map((a) =>
    columns.map((b) => normal() + (isTrue({ a, b }) && random() >= missed ? lead : 0)),
  );
  const listed = oneOf([2, 3, 5, 10], random);
  const pairs = scores.flatMap((row, a) =>
    sort(columns, (b) => -row[b])
      .slice(0, listed)
      .map((b): [number, number, number] => [a, b, row[b]]),
  );
  return { ...trial, options: { ...trial.options, hints: random() < 0.7 ? scores : { pairs } } };
}
