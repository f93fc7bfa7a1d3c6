import { checkLimit, LIMITS } from './common/limits.js';
import { refusal } from './common/mention.js';
import type { MatchedPairs, Matrix, MatrixLike, RunOptions, VectorMap } from './common/types.js';
import { snapshotMatch } from './input/matched-sets.js';
import { readRunOptions } from './input/options.js';
import { LEAST_CONFIDENCE } from './input/result.js';
import { readMap, storeMap } from './input/stored-map.js';
import { copyMatrix, viewMatrix } from './matrices/matrix.js';
import { runJob } from './runtime/queue.js';
import type { MatrixSet } from './sets/matrix-set.js';
import type { SetSnapshot } from './sets/object-set.js';

/** Fewer leave too few to test the map on. */
const FEWEST_PAIRS = 10;

/**
 * Fits a map from the space of `a` to that of `b` on the confident pairs of their match. The widths may differ.
 * A match that is not reliable, or has too few such pairs, rejects with a `CksError` whose code is 'unreliable'.
 */
export async function fitMap(
  a: { vectors: MatrixLike },
  b: { vectors: MatrixLike },
  result: MatchedPairs,
  options?: RunOptions,
): Promise<VectorMap> {
  const { settings, controls } = readRunOptions(options, 'fitMap()');
  const { sets, matched } = snapshotMatch(a, b, result);
  const vectors = { a: asVectors(sets.a, 'a'), b: asVectors(sets.b, 'b') };
  const remedy = 'Match more items, or give match() some known pairs.';
  if (result.reliable === false) {
    throw refusal('unreliable', 'result', `is not reliable, so a map fitted to it would mean nothing. ${remedy}`);
  }
  if (matched.sure < FEWEST_PAIRS) {
    const has = `has ${matched.sure} pairs with a confidence of ${LEAST_CONFIDENCE} or more`;
    throw refusal('unreliable', 'result', `${has}, and a map needs ${FEWEST_PAIRS}. ${remedy}`);
  }
  const pairs = matched.pairs.subarray(0, 2 * matched.sure);
  return storeMap(await runJob({ task: 'fitMap', ...vectors, pairs, options: settings }, controls));
}

/** Carries vectors of a's space into b's, where they are compared with b's own vectors by cosine. */
export async function applyMap(map: VectorMap, vectors: MatrixLike, options?: RunOptions): Promise<Matrix> {
  const { settings, controls } = readRunOptions(options, 'applyMap()');
  const packed = readMap(map);
  const view = viewMatrix(vectors, 'vectors');
  const [rows, width, cols] = [view.rows, packed.matrix.rows, packed.matrix.cols];
  if (rows === 0) return { rows, cols, data: new Float32Array(0) };
  if (view.cols !== width) {
    const widths = `has ${view.cols} columns, but the map takes ${width} and gives ${cols}.`;
    throw refusal(
      'invalid-input',
      'vectors',
      `${widths} Pass vectors from the space of the set that was a in fitMap().`,
    );
  }
  checkLimit('The result', rows * cols, 'entries', LIMITS.entries, 'Map the vectors in batches.');
  const mapped = await runJob(
    { task: 'applyMap', map: packed, vectors: copyMatrix(view), options: settings },
    controls,
  );
  const data = Float32Array.from(mapped.data);
  if (data.every(Number.isFinite)) return { rows, cols, data };
  throw refusal('invalid-input', 'vectors', 'maps to numbers beyond single precision. Scale b down, and fit again.');
}

function asVectors(set: SetSnapshot, name: string): MatrixSet<'vectors'> {
  if (set.kind !== 'vectors') {
    throw refusal('invalid-input', name, `is { ${set.kind} }, but a map needs two sets of vectors.`);
  }
  checkLimit(`${name}.vectors`, set.matrix.cols, 'columns', LIMITS.mapColumns, 'Reduce them first, as by PCA.');
  return set;
}
