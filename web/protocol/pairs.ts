import type { Pair } from '../common/types.js';

/** From a₀, b₀, a₁, b₁, … and a confidence for each pair, those pairs whose position `keeps` accepts. */
export function listPairs(indices: Int32Array, confidences: Float32Array, keeps = (_k: number) => true): Pair[] {
  const pairs: Pair[] = [];
  for (let k = 0; k < confidences.length; k++) {
    if (keeps(k)) pairs.push({ a: indices[2 * k], b: indices[2 * k + 1], confidence: confidences[k] });
  }
  return pairs;
}
