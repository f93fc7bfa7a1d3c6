// Random graphs, against noisy copies or against strangers.
import type { Graph } from 'convex-kernelized-sorting';
import { cross, range, shuffler, sort } from 'd3-array';
import { randomNormal } from 'd3-random';
import { noisyGraphs } from '../lib/generated-graphs.js';
import type { Random } from '../lib/random.js';
import type { Trial } from './case.js';
import { between, logBetween, oneOf } from './chance.js';
import { drawSize, type Sizes, truthOf } from './plan.js';

const FEWEST_NODES = 8;
const SWAPS_PER_EDGE = 20;

function drawGraphs(sizes: Sizes, random: Random) {
  const nodes = Math.max(FEWEST_NODES, drawSize(sizes, random));
  // A denser graph might have no room for its noise.
  const edgesPerNode = Math.min(Math.round(logBetween(1, 14, random)), Math.floor((nodes - 1) / 4));
  const model = oneOf(['preferential', 'uniform'] as const, random);
  const noise = random() < 0.1 ? 0 : logBetween(0.02, 0.4, random);
  return () => noisyGraphs({ nodes, model, edgesPerNode, noise, directed: nodes % 3 === 0 }, random);
}

/** The graph among a shuffled `share` of the nodes. */
function part(graph: Graph, share: number, random: Random) {
  const ids = shuffler(random)(range(graph.nodes)).slice(0, Math.ceil(share * graph.nodes));
  const places = new Map(ids.map((id, place) => [id, place]));
  const edges = graph.edges.flatMap(([from, to]): Graph['edges'] => {
    const [first, second] = [places.get(from), places.get(to)];
    return first === undefined || second === undefined ? [] : [[first, second]];
  });
  return { ids, set: { graph: { ...graph, nodes: ids.length, edges } } };
}

/** As in real networks, near nodes share their neighbours, and so are hard to tell apart. */
function drawClusteredGraphs(sizes: Sizes, random: Random) {
  const nodes = Math.max(FEWEST_NODES, drawSize(sizes, random));
  const [dimensions, degree] = [Math.round(between(1.5, 6, random)), logBetween(4, Math.min(24, nodes / 2), random)];
  const [softness, noise] = [logBetween(0.03, 0.5, random), logBetween(0.03, 0.6, random)];
  const [directed, weighted] = [random() < 0.4, random() < 0.5];
  const normal = randomNormal.source(random)();
  return () => {
    const centres = range(Math.ceil(nodes / degree)).map(() => range(dimensions).map(normal));
    const places = range(nodes).map(() => oneOf(centres, random).map((value) => value + 0.3 * normal()));
    const reach = range(nodes).map(() => 0.3 * normal());
    const ties = cross(range(nodes), range(nodes))
      .filter(([from, to]) => (directed ? from !== to : from < to))
      .map(([from, to]) => {
        const apart = Math.hypot(...places[from].map((value, axis) => value - places[to][axis]));
        return { from, to, closeness: reach[from] + reach[to] - apart + softness * normal() };
      });
    const [a, b] = [0, 1].map((): Graph => {
      const seen = ties.map((tie) => ({ ...tie, closeness: tie.closeness + 0.5 * noise * normal() }));
      const kept = sort(seen, ({ closeness }) => -closeness).slice(0, Math.round((nodes * degree) / 2));
      const edges = kept.map(({ from, to, closeness }): Graph['edges'][number] => {
        return [from, to, weighted ? Math.exp(2 * closeness) : 1];
      });
      return { nodes, edges, directed };
    });
    return { a, b };
  };
}

export const graphTrial = trialOf(drawGraphs);
export const clusteredGraphTrial = trialOf(drawClusteredGraphs);

function trialOf(drawRecipe: typeof drawGraphs) {
  return (sizes: Sizes, unrelated: boolean, random: Random) => pairUp(drawRecipe(sizes, random), unrelated, random);
}

function pairUp(draw: ReturnType<typeof drawGraphs>, unrelated: boolean, random: Random): Trial {
  const { a, b } = draw();
  const [first, second] = [a, unrelated ? draw().b : b].map((graph) =>
    part(graph, random() < 0.7 ? 1 : between(0.6, 1, random), random),
  );
  return { a: first.set, b: second.set, truth: unrelated ? [] : truthOf(first.ids, second.ids) };
}

/** Exchanges the ends of random edges, which keeps every degree. */
function rewired(graph: Graph, random: Random): Graph {
  const edges = graph.edges.map(([from, to]): [number, number] => [from, to]);
  const key = (from: number, to: number) => Math.min(from, to) * graph.nodes + Math.max(from, to);
  const taken = new Set(edges.map((edge) => key(...edge)));
  for (let swap = 0; swap < SWAPS_PER_EDGE * edges.length; swap++) {
    const [first, second] = [oneOf(edges, random), oneOf(edges, random)];
    const [[p, q], [r, s]] = [first, second];
    if (p === s || r === q || taken.has(key(p, s)) || taken.has(key(r, q))) continue;
    for (const edge of [first, second]) taken.delete(key(...edge));
    [first[1], second[1]] = [s, q];
    for (const edge of [first, second]) taken.add(key(...edge));
  }
  return { ...graph, edges };
}

/** Two graphs that share their degrees and nothing else. In half of the draws every node has the same degree. */
export function equalDegreeTrial(sizes: Sizes, random: Random): Trial {
  const { a: graph } = drawGraphs(sizes, random)();
  const { nodes } = graph;
  const steps = range(1, Math.max(2, Math.round(graph.edges.length / nodes)) + 1);
  const regular = range(nodes).flatMap((node) => steps.map((step): [number, number] => [node, (node + step) % nodes]));
  const start = random() < 0.5 ? graph : { nodes, edges: regular };
  const [a, b] = [0, 1].map(() => part(rewired(start, random), 1, random).set);
  return { a, b, truth: [] };
}
