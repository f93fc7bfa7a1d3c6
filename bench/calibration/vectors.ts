// Clouds of points, seen twice with noise.
import type { ObjectSet } from 'convex-kernelized-sorting';
import { deviation, mean, range, transpose } from 'd3-array';
import { randomLogNormal, randomNormal } from 'd3-random';
import { randomTurn } from '../lib/generated.js';
import { gaussianKernel, squaredDistance } from '../lib/paper-kernel.js';
import type { Random } from '../lib/random.js';
import { between, logBetween, oneOf } from './chance.js';
import type { World } from './plan.js';

export const FEW_COLUMNS = [1, 2, 2, 3, 3];
export const MANY_COLUMNS = [4, 5, 5, 6, 8, 10, 15, 20, 30, 50];

export type Cloud = (count: number, columns: number, random: Random) => number[][];

const table = (count: number, columns: number, value: () => number) =>
  range(count).map(() => range(columns).map(() => value()));

export const CLOUDS = {
  normal: (count, columns, random) => table(count, columns, randomNormal.source(random)()),
  uniform: (count, columns, random) => table(count, columns, random),
  logNormal: (count, columns, random) => table(count, columns, randomLogNormal.source(random)()),
  clustered(count, columns, random) {
    const normal = randomNormal.source(random)();
    const centres = table(Math.round(logBetween(2, 20, random)), columns, normal);
    const spread = logBetween(0.08, 0.7, random);
    return range(count).map(() => oneOf(centres, random).map((value) => value + spread * normal()));
  },
} satisfies Record<string, Cloud>;

const asVectors = (vectors: number[][]): ObjectSet => ({ vectors });
const asKernel = (points: number[][]): ObjectSet => ({ kernel: gaussianKernel(points) });
const asDistances = (points: number[][]): ObjectSet => ({
  distances: points.map((first) => points.map((second) => Math.sqrt(squaredDistance(first, second)))),
});

/** The noise at which a match turns from perfect to hopeless grows with the columns, so most draws fall near it. */
function drawNoise(columns: number, random: Random): number {
  if (random() < 0.3) return logBetween(0.001, 0.8, random);
  const hopeless = Math.min(0.8, 0.03 * columns ** 1.4);
  return logBetween(hopeless / 10, hopeless, random);
}

export function vectorWorld(choices: number[], count: number, random: Random): World<number[]> {
  const columns = oneOf(choices, random);
  const decay = oneOf([0, between(0, 1, random)], random);
  const cloud: Cloud = oneOf(Object.values(CLOUDS), random);
  const points = cloud(count, columns, random).map((point) => point.map((value, k) => value / (k + 1) ** decay));
  const spread = mean(transpose<number>(points), (column) => deviation(column)) as number;
  const noise = randomNormal.source(random)(0, (spread * drawNoise(columns, random)) / Math.SQRT2);
  const same = (point: number[]) => point;
  const maps = [same, random() < 0.25 ? same : randomTurn(columns, columns + oneOf([0, 0, 3], random), random)];
  return {
    copy: (source, side) => maps[side](points[source].map((value) => value + noise())),
    toSet: oneOf([asVectors, asVectors, asVectors, asVectors, asKernel, asDistances], random),
  };
}
