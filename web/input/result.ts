// A result that comes back in, perhaps from JSON, and pairs that are asked about.
import { refusal } from '../common/mention.js';
import { isCount, isRecord, mustBe } from '../common/values.js';
import type { Shape } from '../matrices/matrix.js';
import type { Matched } from '../protocol/learned.js';

/** A pair is learned from if it is likelier right than wrong. */
export const LEAST_CONFIDENCE = 0.5;

type Listed = { a: number; b: number; confidence?: unknown };

/** A pair that a person made has no confidence, and counts as certain. */
export function readMatched(result: unknown, sizes: Shape): Matched {
  if (!isRecord(result)) throw mustBe('invalid-input', 'result', 'what match() resolved to', result);
  const { plan } = result;
  if (isRecord(plan) && (plan.rows !== sizes.rows || plan.cols !== sizes.cols)) {
    throw refusal(
      'invalid-input',
      'result',
      `is of sets with ${plan.rows} and ${plan.cols} items, but a and b have ${sizes.rows} and ${sizes.cols}. ` +
        'Pass the sets that were matched, in the same order.',
    );
  }
  const rated = viewPairs(result.pairs, 'result.pairs', sizes).map(({ a, b, confidence = 1 }, index) => {
    if (typeof confidence === 'number' && confidence >= 0 && confidence <= 1) return { a, b, confidence };
    throw mustBe('invalid-input', `result.pairs[${index}].confidence`, 'a number from 0 to 1', confidence);
  });
  rated.sort((first, second) => second.confidence - first.confidence);
  return { pairs: flatten(rated), sure: rated.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE).length };
}

export const readAsked = (pairs: unknown, sizes: Shape): Int32Array => flatten(viewPairs(pairs, 'pairs', sizes));

const flatten = (pairs: Listed[]) => Int32Array.from(pairs.flatMap(({ a, b }) => [a, b]));

function viewPairs(pairs: unknown, path: string, { rows, cols }: Shape): Listed[] {
  if (!Array.isArray(pairs)) throw mustBe('invalid-input', path, 'an array of { a, b }', pairs);
  for (const [index, pair] of (pairs as unknown[]).entries()) {
    if (!isRecord(pair)) throw mustBe('invalid-input', `${path}[${index}]`, '{ a: index, b: index }', pair);
    for (const [side, size] of Object.entries({ a: rows, b: cols })) {
      const item = pair[side];
      if (isCount(item) && item < size) continue;
      throw mustBe('invalid-input', `${path}[${index}].${side}`, `an index into ${side}, from 0 to ${size - 1}`, item);
    }
  }
  return pairs;
}
