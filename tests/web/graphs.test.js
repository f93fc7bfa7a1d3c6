import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layout, match } from 'convex-kernelized-sorting';
import { cross, range, sort } from 'd3-array';
import { randomLcg, randomLogNormal } from 'd3-random';
import { assertFinds, assertSoundPlan, assertWellFormed, partnersOf } from './support/checks.js';
import { hide, misspell, noisyGraphs, randomNames } from './support/jobs.js';

const graphs = ({ a, b }) => hide({ graph: a }, { graph: b });

/** Without directions, weights or labels, every node of a ring looks like every other. */
const ring = (nodes, steps = [1]) => cross(range(nodes), steps, (node, step) => [node, (node + step) % nodes]);

for (const [model, directed] of cross(['preferential', 'uniform'], [false, true])) {
  test(`matches a ${model}, ${directed ? 'directed' : 'undirected'} graph with a noisy copy`, async () => {
    const { a, b, partners } = graphs(noisyGraphs({ nodes: 200, model, directed, noise: 0.03 }, randomLcg(1)));
    const result = await match(a, b);
    assertWellFormed(result, 200, 200);
    assertSoundPlan(result, 200, 200);
    assertFinds(result, partners, 0.9);
    assert.equal(result.reliable, true);
  });
}

test('does not trust a match of unrelated graphs', async () => {
  const [a, b] = [1, 2].map((seed) => noisyGraphs({ nodes: 200, model: 'uniform' }, randomLcg(seed)).a);
  assert.equal((await match({ graph: a }, { graph: b })).reliable, false);
});

/** Nodes are joined to their nearest in the plane, so any two such graphs have many edges alike. */
function nearestNeighbours(nodes, random) {
  const places = range(nodes).map(() => [random(), random()]);
  const edges = places.flatMap(([x, y], from) =>
    sort(range(nodes), (to) => Math.hypot(x - places[to][0], y - places[to][1]))
      .slice(1, 8)
      .map((to) => [from, to]),
  );
  return { graph: { nodes, edges } };
}

test('does not trust a match of unrelated graphs that are clustered alike', async () => {
  for (const seed of range(6)) {
    const random = randomLcg(seed);
    const { reliable, pairs } = await match(nearestNeighbours(60, random), nearestNeighbours(60, random));
    assert.equal(reliable, false);
    assert.ok(pairs.every(({ confidence }) => confidence < 0.9));
  }
});

test('uses directions, where nothing else tells nodes apart', async () => {
  const random = randomLcg(2);
  const edges = ring(60, [1, 2, 3, 5, 8]).map((edge) => (random() < 0.5 ? edge : edge.reverse()));
  const graph = { nodes: 60, edges, directed: true };
  const { a, b, partners } = graphs({ a: graph, b: graph });
  assertFinds(await match(a, b), partners, 0.9);
});

test('uses weights, in any units, where nothing else tells nodes apart', async () => {
  const weight = randomLogNormal.source(randomLcg(3))();
  const edges = ring(60, [1, 2, 3, 5, 8]).map((edge) => [...edge, weight()]);
  const scaled = edges.map(([from, to, size]) => [to, from, 1000 * size]);
  const { a, b, partners } = graphs({ a: { nodes: 60, edges }, b: { nodes: 60, edges: scaled } });
  assertFinds(await match(a, b), partners, 0.9);
});

test('is not ruled by a few heavy edges', async () => {
  const pair = noisyGraphs({ nodes: 200, model: 'preferential', noise: 0 }, randomLcg(4));
  for (const k of range(4)) {
    pair.a.edges[100 * k + 10].push(1000);
    pair.b.edges[100 * k + 60].push(1000);
  }
  const { a, b, partners } = graphs(pair);
  assertFinds(await match(a, b), partners, 0.85);
});

test('adds up repeated edges', async () => {
  const random = randomLcg(5);
  const edges = ring(40, [1, 2, 4]).map((edge) => [...edge, 1 + Math.floor(5 * random())]);
  const repeated = edges.flatMap(([from, to, times]) => range(times).map((k) => (k % 2 ? [from, to] : [to, from])));
  const { a, b } = graphs({ a: { nodes: 40, edges }, b: { nodes: 40, edges } });
  const again = graphs({ a: { nodes: 40, edges }, b: { nodes: 40, edges: repeated } });
  assert.deepEqual(partnersOf(await match(again.a, again.b)), partnersOf(await match(a, b)));
});

test('follows the edges from a few labels, unless hints are off', async () => {
  const random = randomLcg(6);
  const labels = randomNames(60, 1, 2).map((name, node) => (node % 3 === 0 ? name : ''));
  const graph = { nodes: 60, edges: ring(60), labels };
  const misspelt = labels.map((name) => name && misspell(name, random));
  const { a, b, partners } = graphs({ a: graph, b: { ...graph, labels: misspelt } });
  const result = await match(a, b);
  assertFinds(result, partners, 0.9);
  assert.equal(result.report.hintsUsed, true);
  assert.equal((await match(a, b, { hints: false })).report.hintsUsed, false);
});

test('answers for graphs with no edge, and does not trust the answer', async () => {
  const result = await match({ graph: { nodes: 12, edges: [] } }, { graph: { nodes: 15, edges: [[0, 0, 0]] } });
  assertWellFormed(result, 12, 15);
  assert.equal(result.reliable, false);
});

for (const method of ['cks', 'ks', 'ks-p', 'lsom', 'manifold', 'cca']) {
  test(`'${method}' takes graphs`, async () => {
    const { a, b } = graphs(noisyGraphs({ nodes: 30, model: 'preferential', directed: true }, randomLcg(7)));
    assertWellFormed(await match(a, b, { method }), 30, 30);
  });
}

test('lays each of two cliques out together', async () => {
  const edges = cross(range(12), range(12)).filter(([from, to]) => from < to && (to - from) % 2 === 0);
  const { positions } = await layout({ graph: { nodes: 12, edges } }, { rows: 1, cols: 12 });
  assert.equal(new Set(positions.map(([x], node) => x < 6 === (node % 2 === 0))).size, 1);
});

test('tells apart nodes that only receive edges, in a graph too large for dense kernels', async () => {
  const random = randomLcg(8);
  const edges = cross(range(300), range(300, 1700)).filter(() => random() < 0.012);
  const graph = { nodes: 1700, edges, directed: true };
  const { a, b, partners } = graphs({ a: graph, b: { ...graph, edges: edges.filter(() => random() < 0.97) } });
  assertFinds(await match(a, b), partners, 0.9);
});
