import { randomLcg, randomNormal } from 'd3-random';
import { type Puzzle, shuffleSide } from '../lib/shuffle.js';

const DIMENSIONS = 32;
const NOISE = 0.1;

/** Standard normal vectors, and a shuffled copy with noise in every coordinate. */
export function plantedVectors(count: number): Puzzle<number[]> {
  const normal = randomNormal.source(randomLcg(1))();
  const a = Array.from({ length: count }, () => Array.from({ length: DIMENSIONS }, () => normal()));
  return shuffleSide({ a, b: a.map((vector) => vector.map((value) => value + NOISE * normal())) }, 2);
}
