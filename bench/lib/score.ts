// Measures a result without trusting its report.
import type { MatchResult } from 'convex-kernelized-sorting';
import { permute, range, rollup, sum } from 'd3-array';

export function countCorrect({ pairs }: Pick<MatchResult, 'pairs'>, origins: number[]): number {
  return pairs.filter(({ a, b }) => origins[b] === a).length;
}

const pairsAmong = ({ length }: unknown[]) => (length * (length - 1)) / 2;

/** Over all pairs of items that share a group. Items with one label are the same thing. */
export function scoreGroups(groups: number[][], labels: unknown[]) {
  const trueAmong = (items: number[]) => sum(rollup(permute(labels, items), pairsAmong, String).values());
  const [given, right, truth] = [sum(groups, pairsAmong), sum(groups, trueAmong), trueAmong(range(labels.length))];
  return { truth, precision: right / given, recall: right / truth, f1: (2 * right) / (given + truth) };
}
