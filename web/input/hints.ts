// The caller's own scores across the sets: a matrix, or a list of pairs.
import { allocate } from '../common/allocate.js';
import { checkLimit, LIMITS } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { readSettings, rule } from '../common/rules.js';
import { isCount, isList, isRecord, mustBe } from '../common/values.js';
import type { Shape } from '../matrices/matrix.js';
import { copyMatrix, viewMatrix } from '../matrices/matrix.js';
import type { SolverOptions, SparseHints } from '../protocol/messages.js';

const PATH = 'options.hints';
const SPARSE = { pairs: rule<unknown[]>('an array of [a, b, score]', Array.isArray) };

/** Checks the scores and copies them. The scan of a matrix's values is left to the worker. */
export function snapshotHints(hints: boolean | object, { rows, cols }: Shape): SolverOptions['hints'] {
  if (typeof hints === 'boolean') return hints;
  if (isRecord(hints) && hints.pairs !== undefined) {
    const { pairs = [] } = readSettings(hints, PATH, SPARSE, 'sparse hints');
    return copyPairs(viewPairs(pairs, [rows, cols]));
  }
  const view = viewMatrix(hints, PATH, 'invalid-option');
  if (view.rows === rows && view.cols === cols) return copyMatrix(view);
  throw refusal(
    'invalid-option',
    PATH,
    `is ${view.rows} × ${view.cols}, but it must be ${rows} × ${cols}: ` +
      'a row for each item of a, and a column for each item of b.',
  );
}

function viewPairs(entries: unknown[], sizes: number[]): ArrayLike<number>[] {
  const path = `${PATH}.pairs`;
  checkLimit(path, entries.length, 'pairs', LIMITS.hintPairs, "Keep only each item's best scores.");
  for (const [index, entry] of entries.entries()) {
    const refuse = (part: string, expected: string, actual: unknown) =>
      mustBe('invalid-option', `${path}[${index}]${part}`, expected, actual);
    if (!isList(entry) || entry.length !== 3) throw refuse('', '[a, b, score]', entry);
    for (const [side, size] of sizes.entries()) {
      const item = entry[side];
      if (isCount(item) && item < size) continue;
      throw refuse(`[${side}]`, `an index into ${'ab'[side]}, from 0 to ${size - 1}`, item);
    }
    if (!Number.isFinite(entry[2])) throw refuse('[2]', 'a finite score', entry[2]);
  }
  return entries as ArrayLike<number>[];
}

/** A pair that is listed twice keeps its higher score. */
function copyPairs(entries: ArrayLike<number>[]): SparseHints {
  const distinct = [...entries]
    .sort((first, second) => first[0] - second[0] || first[1] - second[1] || second[2] - first[2])
    .filter((entry, k, all) => k === 0 || entry[0] !== all[k - 1][0] || entry[1] !== all[k - 1][1]);
  const pairs = allocate(Int32Array, 2 * distinct.length);
  const scores = allocate(Float64Array, distinct.length);
  for (const [k, entry] of distinct.entries()) {
    pairs[2 * k] = entry[0];
    pairs[2 * k + 1] = entry[1];
    scores[k] = entry[2];
  }
  return { pairs, scores };
}
