import { CksError } from './common/error.js';
import type { Candidate, MatchResult, Matrix } from './common/types.js';
import { isCount, isList, isRecord, mustBe, presentKeys } from './common/values.js';
import { readCandidateOptions } from './input/options.js';

const DEFAULT_COUNT = 5;

/** An item's likeliest partners by their weight in `result.soft`, best first. `count` defaults to 5. */
export function candidates(
  result: Pick<MatchResult, 'soft'>,
  item: { a: number } | { b: number },
  options?: { count?: number },
): Candidate[] {
  const soft = readSoft(result);
  const { side, index } = readItem(item, soft);
  const { count = DEFAULT_COUNT } = readCandidateOptions(options);

  const candidate = (a: number, b: number): Candidate => ({ a, b, weight: soft.data[a * soft.cols + b] });
  const all =
    side === 'a'
      ? Array.from({ length: soft.cols }, (_, b) => candidate(index, b))
      : Array.from({ length: soft.rows }, (_, a) => candidate(a, index));
  // The sort is stable, so ties keep the order of their indices.
  return all.sort((first, second) => second.weight - first.weight).slice(0, count);
}

function readSoft(result: Pick<MatchResult, 'soft'>): Matrix {
  const soft = result?.soft;
  if (!isList(soft?.data) || soft.data.length !== soft.rows * soft.cols) {
    throw mustBe('invalid-input', 'result', 'what match() resolved to, with its soft matrix intact', result);
  }
  return soft;
}

function readItem(item: unknown, soft: Matrix): { side: 'a' | 'b'; index: number } {
  if (!isRecord(item)) throw mustBe('invalid-input', 'item', '{ a: index } or { b: index }', item);
  const [side, ...others] = presentKeys(item);
  if ((side !== 'a' && side !== 'b') || others.length > 0) {
    const keys = presentKeys(item).join(', ');
    throw new CksError('invalid-input', `item is { ${keys} }. Pass either { a: index } or { b: index }.`);
  }
  const index = item[side];
  const size = side === 'a' ? soft.rows : soft.cols;
  if (!isCount(index) || index >= size) {
    throw mustBe('invalid-input', `item.${side}`, `an integer from 0 to ${size - 1}`, index);
  }
  return { side, index };
}
