import { refusal } from './common/mention.js';
import type { Candidate, Matrix, SparseMatrix } from './common/types.js';
import { isCount, isList, isRecord, mustBe, presentKeys } from './common/values.js';
import { readCandidateOptions } from './input/options.js';
import type { Shape } from './matrices/matrix.js';
import { isSparseMatrix, transpose } from './matrices/sparse.js';

const DEFAULT_COUNT = 5;

/** A result from before `plan` existed has only `soft`. */
type SoftMatch = { soft: Matrix; plan?: SparseMatrix } | { soft?: Matrix; plan: SparseMatrix };

interface Item {
  side: 'a' | 'b';
  index: number;
}

/** So that asking about every item of b reads a plan once, and not once for each. */
const transposes = new WeakMap<SparseMatrix, SparseMatrix>();

/**
 * An item's likeliest partners, best first. `count` defaults to 5.
 *
 * They are ranked by `result.soft` if it is filled. Otherwise they come from `result.plan`, which may hold fewer.
 */
export function candidates(
  result: SoftMatch,
  item: { a: number } | { b: number },
  options?: { count?: number },
): Candidate[] {
  const weights = readWeights(result);
  const subject = readItem(item, weights);
  const { count = DEFAULT_COUNT } = readCandidateOptions(options);

  const all = 'offsets' in weights ? fromPlan(weights, subject) : fromSoft(weights, subject);
  return all
    .sort((first, second) => second.weight - first.weight || first.a - second.a || first.b - second.b)
    .slice(0, count);
}

function fromSoft(soft: Matrix, { side, index }: Item): Candidate[] {
  const candidate = (a: number, b: number): Candidate => ({ a, b, weight: soft.data[a * soft.cols + b] });
  return side === 'a'
    ? Array.from({ length: soft.cols }, (_, b) => candidate(index, b))
    : Array.from({ length: soft.rows }, (_, a) => candidate(a, index));
}

function fromPlan(plan: SparseMatrix, { side, index }: Item): Candidate[] {
  const { offsets, columns, weights } = side === 'a' ? plan : transposed(plan);
  const start = offsets[index];
  return Array.from(columns.slice(start, offsets[index + 1]), (other, k) => {
    const [a, b] = side === 'a' ? [index, other] : [other, index];
    return { a, b, weight: weights[start + k] };
  });
}

function transposed(plan: SparseMatrix): SparseMatrix {
  const known = transposes.get(plan) ?? transpose(plan);
  transposes.set(plan, known);
  return known;
}

function readWeights(result: SoftMatch): Matrix | SparseMatrix {
  const soft = result?.soft;
  if (isList(soft?.data) && soft.data.length > 0 && soft.data.length === soft.rows * soft.cols) return soft;
  if (isSparseMatrix(result?.plan)) return result.plan;
  throw mustBe('invalid-input', 'result', 'what match() resolved to, with its soft matrix or its plan intact', result);
}

function readItem(item: unknown, { rows, cols }: Shape): Item {
  if (!isRecord(item)) throw mustBe('invalid-input', 'item', '{ a: index } or { b: index }', item);
  const [side, ...others] = presentKeys(item);
  if ((side !== 'a' && side !== 'b') || others.length > 0) {
    const keys = presentKeys(item).join(', ');
    throw refusal('invalid-input', 'item', `is { ${keys} }. Pass either { a: index } or { b: index }.`);
  }
  const index = item[side];
  const size = side === 'a' ? rows : cols;
  if (!isCount(index) || index >= size) {
    throw mustBe('invalid-input', `item.${side}`, `an integer from 0 to ${size - 1}`, index);
  }
  return { side, index };
}
