// Distance Preservation Quality (Barthel, Hezel, Jung and Schall 2023), with no help from the package.
import { ascending, cumsum, range, sum } from 'd3-array';
import { squaredDistance } from './paper-kernel.js';

/** The norm that weighs the gains. So high a one looks mostly at each item's nearest places. */
const NORM = 16;

export function euclideanDistances(features: ArrayLike<number>[]): number[][] {
  return features.map((first) => features.map((second) => Math.sqrt(squaredDistance(first, second))));
}

/** DPQ₁₆: 1 if every item's nearest places hold its most similar items, in order. */
export function dpq16(distances: number[][], positions: ArrayLike<number>[]): number {
  const gaps = positions.map((first) => positions.map((second) => squaredDistance(first, second)));
  return gainNorm(distances, gaps) / gainNorm(distances, distances);
}

/** Gain k is the share by which an item's first k others, in order of `nearness`, are closer to it than the average. */
function gainNorm(distances: number[][], nearness: number[][]): number {
  const count = distances.length;
  const runningTotals = distances.map((row, item) => {
    const others = range(count).filter((other) => other !== item);
    others.sort((j, k) => ascending(nearness[item][j], nearness[item][k]) || ascending(row[j], row[k]));
    return cumsum(others, (other) => row[other]);
  });
  const means = range(count - 1).map((k) => sum(runningTotals, (totals) => totals[k]) / (count * (k + 1)));
  const overall = means[count - 2];
  return sum(means, (mean) => Math.max(0, 1 - mean / overall) ** NORM) ** (1 / NORM);
}
