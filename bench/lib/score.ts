// Measures a result without trusting its report.
import type { MatchResult } from 'convex-kernelized-sorting';

export function countCorrect({ pairs }: Pick<MatchResult, 'pairs'>, origins: number[]): number {
  return pairs.filter(({ a, b }) => origins[b] === a).length;
}
