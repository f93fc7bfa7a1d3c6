import { rollup, sum } from 'd3-array';
import { onceEach } from '../memo.ts';
import type { Collection } from '../problem.ts';

type Graph = Extract<Collection['set'], { graph: unknown }>['graph'];

interface Edge {
  heading: string;
  node: number;
  weight: number;
}

const HEADINGS = ['Joined to', 'To', 'From'];

/** Built once for each graph: a list of pairs asks about many nodes whenever it scrolls. */
const edgesByNode = onceEach((graph: Graph): Edge[][] => {
  const index = Array.from({ length: graph.nodes }, (): Edge[] => []);
  for (const [from, to, weight = 1] of graph.edges) {
    index[from]?.push({ heading: graph.directed ? 'To' : 'Joined to', node: to, weight });
    if (graph.directed || from !== to) {
      index[to]?.push({ heading: graph.directed ? 'From' : 'Joined to', node: from, weight });
    }
  }
  return index;
});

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

/** The neighbours of two nodes that are paired with each other, and lie in the same direction from both. */
export function matchedNeighbours(a: [Graph, number], b: [Graph, number], partnersOf: (a: number) => number[]) {
  const [nearA, nearB] = [a, b].map(([graph, node]) => edgesByNode(graph)[node] ?? []) as [Edge[], Edge[]];
  const keyOf = (heading: string, node: number) => (a[0].directed && b[0].directed ? `${heading} ${node}` : `${node}`);
  const reached = new Set(nearB.map(({ heading, node }) => keyOf(heading, node)));
  const matched = new Map<number, number>();
  for (const { heading, node } of nearA) {
    const partner = partnersOf(node).find((each) => reached.has(keyOf(heading, each)));
    if (partner !== undefined) matched.set(node, partner);
  }
  return { matched: [...matched], of: new Set(nearA.map(({ node }) => node)).size };
}
