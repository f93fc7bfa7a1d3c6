import type { Problem } from '../problem.ts';

/** Whether a graph has directions is guessed for each by itself. */
export function UnlikeGraphs({ problem }: { problem: Problem }) {
  const [a, b] = [problem.a.set, problem.b.set];
  if (!('graph' in a && 'graph' in b) || a.graph.directed === b.graph.directed) return null;
  return <p class="notice warning">Only one graph is directed. Tick “Directed” for both, or for neither.</p>;
}
