import type { Matrix } from 'convex-kernelized-sorting';
import { range, sum } from 'd3-array';
import { squaredDistance } from './paper-kernel.js';

/**
 * The fraction of samples closer than the true match: 0 is perfect, and 0.5 is chance.
 *
 * Each item of a is placed at the `soft`-weighted mean of b's unit-length rows. The share of items that lie closer
 * than the true partner is averaged over both directions. `origins[j]` is the true partner of b's item j.
 */
export function foscttm({ cols, data }: Matrix, b: number[][], origins: number[]): number {
  const targets = b.map((row) => row.map((value) => value / Math.hypot(...row)));
  const placed = origins.map((a) => {
    const weights = data.subarray(a * cols, (a + 1) * cols);
    const total = sum(weights);
    return targets[0].map((_, k) => sum(targets, (target, j) => weights[j] * target[k]) / total);
  });
  const distances = placed.map((point) => targets.map((target) => squaredDistance(point, target)));
  const items = range(cols);
  // Negated, so that a place which is not a number counts as the worst.
  const closer = (distance: number, i: number) => Number(!(distance >= distances[i][i]));
  const count = sum(items, (i) =>
    sum(items, (j) => (i === j ? 0 : closer(distances[i][j], i) + closer(distances[j][i], i))),
  );
  return count / (2 * cols * (cols - 1));
}
