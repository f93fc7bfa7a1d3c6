// A random graph and a noisy copy, in which node i is still node i.
import type { Graph } from 'convex-kernelized-sorting';
import { randomInt } from 'd3-random';
import type { Random } from './random.js';

export interface GraphRecipe {
  nodes: number;
  /** 'preferential' grows hubs, after Barabási and Albert. 'uniform' has none. */
  model: 'preferential' | 'uniform';
  /** Half the mean degree. */
  edgesPerNode?: number;
  directed?: boolean;
  /** The share of the copy's edges that are replaced by random ones. */
  noise?: number;
}

type Edge = [from: number, to: number];

export function noisyGraphs(recipe: GraphRecipe, random: Random): { a: Graph; b: Graph } {
  const { nodes, model, edgesPerNode = 4, directed = false, noise = 0.05 } = recipe;
  const anyNode = randomInt.source(random)(nodes);
  const taken = new Set<number>();
  /** Draws until the edge is neither a loop nor a repeat. */
  const newEdge = (draw: () => Edge): Edge => {
    for (;;) {
      const [from, to] = draw();
      const key = Math.min(from, to) * nodes + Math.max(from, to);
      if (from === to || taken.has(key)) continue;
      taken.add(key);
      return random() < 0.5 ? [from, to] : [to, from];
    }
  };
  const anyEdge = () => newEdge(() => [anyNode(), anyNode()]);

  const edges =
    model === 'uniform'
      ? Array.from({ length: nodes * edgesPerNode }, anyEdge)
      : attach(nodes, edgesPerNode, newEdge, random);
  const copy = edges.map((edge): Edge => (random() < noise ? anyEdge() : [...edge]));
  return { a: { nodes, edges, directed }, b: { nodes, edges: copy, directed } };
}

function attach(nodes: number, edgesPerNode: number, newEdge: (draw: () => Edge) => Edge, random: Random): Edge[] {
  const edges: Edge[] = [];
  // A node is listed once for each of its edges, so a uniform draw favours the hubs.
  const ends = [0];
  for (let node = 1; node < nodes; node++) {
    const earlier = ends.length;
    for (let made = 0; made < Math.min(node, edgesPerNode); made++) {
      const edge = newEdge(() => [node, ends[Math.floor(random() * earlier)]]);
      edges.push(edge);
      ends.push(...edge);
    }
  }
  return edges;
}
