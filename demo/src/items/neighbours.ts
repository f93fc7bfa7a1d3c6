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

/**
 * Built once for each graph, as a list of pairs asks about many nodes whenever it scrolls. Edge e has the ends 2e and
 * 2e + 1, and the ends at one node are chained from its `first` through `next`, up to −1.
 */
const endsOf = onceEach(({ nodes, edges }: Graph) => {
  const first = new Int32Array(nodes).fill(-1);
  const next = new Int32Array(2 * edges.length);
  for (let end = next.length - 1; end >= 0; end--) {
    const node = edges[end >> 1]?.[end & 1] ?? 0;
    next[end] = first[node] ?? -1;
    first[node] = end;
  }
  return { first, next };
});

function edgesAt(graph: Graph, node: number): Edge[] {
  const { first, next } = endsOf(graph);
  const found: Edge[] = [];
  for (let end = first[node] ?? -1; end >= 0; end = next[end] ?? -1) {
    const [from, to, weight = 1] = graph.edges[end >> 1] as Graph['edges'][number];
    const leaves = end % 2 === 0;
    if (graph.directed) found.push({ heading: leaves ? 'To' : 'From', node: leaves ? to : from, weight });
    else if (leaves || from !== to) found.push({ heading: 'Joined to', node: leaves ? to : from, weight });
  }
  return found;
}

/** A node's neighbours in each direction, heaviest first. Repeated edges add up. */
export function neighboursOf(graph: Graph, node: number) {
  const weights = rollup(
    edgesAt(graph, node),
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
  const [nearA, nearB] = [a, b].map(([graph, node]) => edgesAt(graph, node)) as [Edge[], Edge[]];
  const keyOf = (heading: string, node: number) => (a[0].directed && b[0].directed ? `${heading} ${node}` : `${node}`);
  const reached = new Set(nearB.map(({ heading, node }) => keyOf(heading, node)));
  const matched = new Map<number, number>();
  for (const { heading, node } of nearA) {
    const partner = partnersOf(node).find((each) => reached.has(keyOf(heading, each)));
    if (partner !== undefined) matched.set(node, partner);
  }
  return { matched: [...matched], of: new Set(nearA.map(({ node }) => node)).size };
}
