// Measures a result without trusting its report.
import type { MatchResult, Matrix } from 'convex-kernelized-sorting';
import { range, sum } from 'd3-array';

export function countCorrect({ pairs }: Pick<MatchResult, 'pairs'>, origins: number[]): number {
  return pairs.filter(({ a, b }) => origins[b] === a).length;
}

/** How far the worst row or column of a square soft match is from summing to 1. */
export function marginalError({ rows: n, data }: Matrix): number {
  const items = range(n);
  const sums = items.flatMap((i) => [sum(items, (j) => data[i * n + j]), sum(items, (j) => data[j * n + i])]);
  return Math.max(...sums.map((total) => Math.abs(total - 1)));
}

export function leastEntry({ data }: Matrix): number {
  return data.reduce((least, entry) => Math.min(least, entry));
}

/** ‖KP − PL‖² for a square P, in double precision. */
export function convexObjective(k: number[][], l: number[][], { rows: n, data: p }: Matrix): number {
  let total = 0;
  for (let i = 0; i < n; i++) {
    for (let j = 0; j < n; j++) {
      let residual = 0;
      for (let s = 0; s < n; s++) residual += k[i][s] * p[s * n + j] - p[i * n + s] * l[s][j];
      total += residual ** 2;
    }
  }
  return total;
}
