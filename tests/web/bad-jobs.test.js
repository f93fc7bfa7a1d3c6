// The refusals of records, graphs, sparse hints and pairings.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layout, match } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import { refusal } from './support/checks.js';

const TABLE = { records: [{ name: 'ab' }, { name: 'cd' }] };
const rows = (row) => ({ records: [{ name: 'ab' }, row] });
const graph = (fields) => ({ graph: { nodes: 3, edges: [[0, 1]], ...fields } });
const edge = (...parts) => graph({ edges: [[0, 1], parts] });
const wide = Object.fromEntries(range(200).map((k) => [`c${k}`, k]));

for (const [what, set, code, ...phrases] of [
  ['a nested object', rows({ size: { cm: 3 } }), 'invalid-input', '.records[1].size', 'an object'],
  ['a nested array', rows({ 'all tags': ['x'] }), 'invalid-input', '.records[1]["all tags"]'],
  ['an infinite cell', rows({ price: Infinity }), 'invalid-input', '.records[1].price', 'Infinity'],
  ['a record that is null', rows(null), 'invalid-input', '.records[1] must be an object'],
  ['a record that is an array', rows(['x']), 'invalid-input', '.records[1] must be an object'],
  ['a record that is a Map', rows(new Map([['name', 'x']])), 'invalid-input', '.records[1] must be an object'],
  ['no records', { records: [] }, 'invalid-input', '.records is empty'],
  ['no usable column', { records: [{}, { x: null, y: ' ', z: NaN }] }, 'invalid-input', 'no usable column'],
  ['a setting of records', { ...TABLE, gamma: 1 }, 'invalid-option', '.gamma'],
  ['too many columns', rows(wide), 'too-large', '201 columns'],
  ['too many characters', { records: Array(251).fill({ text: 'x'.repeat(1e6) }) }, 'too-large', 'characters'],
  ['a graph that is a list', { graph: [[0, 1]] }, 'invalid-input', '.graph must be'],
  ['a list for nodes', graph({ nodes: ['x'] }), 'invalid-input', '.graph.nodes'],
  ['no nodes', graph({ nodes: 0, edges: [] }), 'invalid-input', '.graph is empty'],
  ['no list of edges', graph({ edges: undefined }), 'invalid-input', '.graph.edges must be'],
  ['half an edge', edge(0), 'invalid-input', '.graph.edges[1] must be'],
  ['an edge to a missing node', edge(0, 3), 'invalid-input', '.graph.edges[1][1]', 'from 0 to 2'],
  ['an edge from a fraction', edge(0.5, 1), 'invalid-input', '.graph.edges[1][0]'],
  ...[-1, NaN, Infinity, '2'].map((weight) => [
    `the weight ${weight}`,
    edge(0, 1, weight),
    'invalid-input',
    '.edges[1][2]',
  ]),
  ['too few labels', graph({ labels: ['x'] }), 'invalid-input', '.graph.labels', '3 strings'],
  ['a label that is no string', graph({ labels: ['x', 2, 'z'] }), 'invalid-input', '.graph.labels[1]'],
  ['a direction that is no boolean', graph({ directed: 'yes' }), 'invalid-input', '.graph.directed'],
  ['an unknown field of a graph', graph({ weights: [1] }), 'invalid-option', '.graph.weights'],
  ['too many edges', graph({ edges: Array(5_000_001) }), 'too-large', '5,000,001 edges'],
]) {
  test(`refuses ${what}`, async () => {
    await assert.rejects(match(TABLE, set), refusal(code, 'b.', ...phrases));
    await assert.rejects(layout(set), refusal(code, 'set.', ...phrases));
  });
}

test('takes a million records or 250,000 nodes only against their own kind', async () => {
  await assert.rejects(match({ records: Array(1_000_001) }, TABLE), refusal('too-large', 'limit is 1,000,000'));
  await assert.rejects(match(graph({ nodes: 250_001 }), graph()), refusal('too-large', 'limit is 250,000'));
  await assert.rejects(match(graph({ nodes: 10_001 }), TABLE), refusal('too-large', 'limit is 10,000'));
});

for (const [what, options, ...phrases] of [
  ['an unknown pairing', { pairing: 'many-to-many' }, 'options.pairing', "'many-to-one'"],
  ["a pairing under 'cks'", { method: 'cks', pairing: 'many-to-one' }, 'options.pairing', "'auto'"],
  ["records under 'length'", { method: 'length' }, '{ records }'],
  ["sparse hints under 'cks'", { method: 'cks', hints: { pairs: [] } }, 'options.hints'],
  ['sparse hints that are no list', { hints: { pairs: 3 } }, 'options.hints.pairs must be'],
  ['an unknown key of sparse hints', { hints: { pairs: [], scores: [] } }, 'options.hints.scores'],
  ['a hint with no score', { hints: { pairs: [[0, 1]] } }, 'options.hints.pairs[0] must be'],
  ['a hint out of range', { hints: { pairs: [[0, 2, 1]] } }, 'options.hints.pairs[0][1]', 'from 0 to 1'],
  ['a hint that is not finite', { hints: { pairs: [[0, 1, NaN]] } }, 'options.hints.pairs[0][2]'],
]) {
  test(`refuses ${what}`, () => assert.rejects(match(TABLE, TABLE, options), refusal('invalid-option', ...phrases)));
}
