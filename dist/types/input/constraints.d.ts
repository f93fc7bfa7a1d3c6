import type { Shape } from '../matrices/matrix.js';
import type { Pairing, SolverOptions } from '../protocol/messages.js';
export type IndexPair = [a: number, b: number];
export declare function readConstraints({ known, forbidden }: {
    known?: unknown[];
    forbidden?: unknown[];
}, shape: Shape, pairing: Pairing): Pick<SolverOptions, 'known' | 'forbidden'>;
/**
 * From row-major positions, which pass 32 bits at 46,341 items, to a₀, b₀, a₁, b₁, … in ascending order. There may be
 * more than a Set can hold, so repeats are found by sorting.
 */
export declare function flattenDistinct(positions: Float64Array, cols: number): Int32Array;
