import type { Problem } from '../problem.ts';

/** Each set is read by itself, so two tables of one kind can be taken for different ones, or read in part. */
export function UnlikeReadings({ problem }: { problem: Problem }) {
  const advice = adviceOn(problem);
  return advice ? <p class="notice warning">{advice}</p> : null;
}

function adviceOn(problem: Problem): string | undefined {
  const [a, b] = [problem.a.set, problem.b.set];
  if ('records' in a !== 'records' in b) {
    return 'Only one set was read as records. To compare their columns, choose “Records” under “Read as” for both.';
  }
  const unused = new Set([problem.a, problem.b].flatMap(({ unusedColumns = [] }) => unusedColumns));
  if (unused.size > 0) {
    return `Columns not used: ${[...unused].join(', ')}. To use them all, choose “Records” under “Read as” for both sets.`;
  }
  const differ = 'graph' in a && 'graph' in b && a.graph.directed !== b.graph.directed;
  return differ ? 'Only one graph is directed. Tick “Directed” for both, or for neither.' : undefined;
}
