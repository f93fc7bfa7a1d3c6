import type { Shape } from '../matrices/matrix.js';
import type { Matched } from '../protocol/learned.js';
/** A pair is learned from if it is likelier right than wrong. */
export declare const LEAST_CONFIDENCE = 0.5;
/** A pair that a person made has no confidence, and counts as certain. */
export declare function readMatched(result: unknown, sizes: Shape): Matched;
export declare const readAsked: (pairs: unknown, sizes: Shape) => Int32Array;
