import { randomLcg } from 'd3-random';

export type Random = () => number;

/** Neighbouring integer seeds would start the generator at almost the same value. */
export const generator = (seed: number): Random => randomLcg(((seed + 1) * Math.SQRT2) % 1);
