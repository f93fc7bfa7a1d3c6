import { rollup, sum } from 'd3-array';
import type { Collection } from '../problem.ts';

type Graph = Extract<Collection['set'], { graph: unknown }>['graph'];

interface Edge {
  heading: string;
  node: number;
  weight: number;
}

const HEADINGS = ['Joined to', 'To', 'From'];

/** Built once for each graph: a list of pairs asks about many nodes whenever it scrolls. */
const indexes = new WeakMap<Graph, Edge[][]>();

function edgesByNode(graph: Graph): Edge[][] {
  const index = indexes.get(graph) ?? Array.from({ length: graph.nodes }, (): Edge[] => []);
  if (indexes.has(graph)) return index;
  for (const [from, to, weight = 1] of graph.edges) {
    index[from]?.push({ heading: graph.directed ? 'To' : 'Joined to', node: to, weight });
    if (graph.directed || from !== to) {
      index[to]?.push({ heading: graph.directed ? 'From' : 'Joined to', node: from, weight });
    }
  }
  indexes.set(graph, index);
  return index;
}

/** A node's neighbours in each direction, heaviest first. Repeated edges add up. */
export function neighboursOf(graph: Graph, node: number) {
  const weights = rollup(
    edgesByNode(graph)[node] ?? [],
    (edges) => sum(edges, ({ weight }) => weight),
    (edge) => edge.heading,
    (edge) => edge.node,
  );
  return HEADINGS.filter((heading) => weights.has(heading)).map((heading) => ({
    heading,
    neighbours: [...(weights.get(heading) ?? [])].sort(([, first], [, second]) => second - first),
  }));
}
