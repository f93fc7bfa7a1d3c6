import type { Pair } from '../common/types.js';
/** From a₀, b₀, a₁, b₁, … and a confidence for each pair, those pairs whose position `keeps` accepts. */
export declare function listPairs(indices: Int32Array, confidences: Float32Array, keeps?: (_k: number) => boolean): Pair[];
