import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSet } from 'convex-kernelized-sorting/files';
import { codesOf, filesOf, withoutTables } from './support/make.js';

const read = (text, options, name = 't.csv') => readSet(filesOf({ [name]: text }), options).then(withoutTables);

const AS_GRAPH = { as: 'graph' };

for (const [form, text, options, name] of [
  ['source and target', 'source,target,weight\n007,7,1.5\n7,q,2'],
  ['other case and order', 'Weight;To;From\n1,5;7;007\n2;q; 7'],
  ['merged cells above the header', 'Ports,,Values\nsource,target,weight\n007,7,1.5\n7,q,2'],
  ['src and dst', 'src,dst,weight\n007,7,1.5\n7,q,2'],
  ['numbered headings', 'node_1,node_2,weight\n007,7,1.5\n7,q,2'],
  ['no header', '007,7,1.5\n7,q,2', AS_GRAPH],
  ['headings of its own', 'one,other,ferries\n007,7,1.5\n7,q,2', AS_GRAPH],
  ['spaces and a comment', '# A list of edges, with weights\n007 7 1.5\n7 q 2\n', AS_GRAPH, 't.edges'],
  ['JSON lines', '{"source":"007","target":7,"weight":1.5}\n{"source":7,"target":"q","weight":2}', {}, 't.jsonl'],
]) {
  test(`reads an edge list with ${form}, with its names as labels`, async () => {
    const edges = [
      [0, 1, 1.5],
      [1, 2, 2],
    ];
    const set = { graph: { nodes: 3, edges, directed: false, labels: ['007', '7', 'q'] } };
    const { skipped, ...result } = await read(text, options, name);
    assert.deepEqual(result, { set, names: ['007', '7', 'q'] });
    assert.deepEqual(codesOf({ skipped }), text.startsWith('Ports') ? { 't.csv: row 1': 'invalid-row' } : {});
  });
}

test('a graph is directed when told so, or when its list says more than an undirected one could', async () => {
  const isDirected = async (rows, options) => (await read(`from,to,weight\n${rows}`, options)).set.graph.directed;
  assert.equal(await isDirected('p,q,1\nq,r,1', { directed: true }), true);
  assert.equal(await isDirected('p,q,1\nq,p,1\nq,r,1'), true);
  assert.equal(await isDirected('p,q,1\nq,p,2'), true);
  assert.equal(await isDirected('p,q,1\nq,p,2', { directed: false }), false);
  assert.equal(await isDirected('p,q,1\nq,p,1\nr,r,1'), false);
  const chain = Array.from({ length: 40 }, (_, node) => `${node},${node + 1},1`).join('\n');
  assert.equal(await isDirected(`${chain}\n1,0,1`), false, 'one slip');
});

test('sentences under "source" and "target" are not nodes', async () => {
  const { set } = await read('source,target\nThe ferry leaves at noon each day,Die Fähre legt jeden Mittag ab');
  assert.deepEqual(Object.keys(set), ['records']);
  assert.ok((await read('source,target\nOpen,Öffnen\nSave,Speichern\nClose,Schließen')).set.records);
});

test('names a column that it does not use', async () => {
  const result = await read('source,target,year\np,q,2020');
  assert.deepEqual([result.set.graph.edges, codesOf(result)], [[[0, 1]], { 't.csv: column "year"': 'invalid-column' }]);
});

test('refuses a bad edge, naming its row', async () => {
  for (const [row, message] of [
    ['q,,1', /row 3 has nothing in column "target"/],
    ['q,r,-1', /row 3 has "-1" in column "weight"/],
    ['q,r,heavy', /row 3 has "heavy"/],
    ['q,r,1e999', /row 3 has "1e999"/],
    ['q,r,', /row 3 has nothing in column "weight"/],
  ]) {
    await assert.rejects(read(`source,target,weight\np,q,1\n${row}`), { code: 'invalid-table', message });
  }
});

test('refuses what is not one edge list', async () => {
  await assert.rejects(read('w,x,y,z\n1,2,3,4', AS_GRAPH), { code: 'invalid-table', message: /"source"/ });
  await assert.rejects(read('p,q', { as: 'records', directed: true }), { code: 'invalid-option' });
  const two = filesOf({ 'a.csv': 'from,to\np,q', 'b.csv': 'from,to\nq,r' });
  await assert.rejects(readSet(two), { code: 'invalid-input', message: /one table/ });
});

test('passes over units, and points out nodes that are spelled almost alike', async () => {
  const result = await read('source,target,weight\n,,km\nElsby,Corrow,1\nCorrow,elsby.,2');
  assert.deepEqual(result.names, ['Elsby', 'Corrow', 'elsby.']);
  assert.deepEqual(codesOf(result), { 't.csv: row 2': 'invalid-row' });
  assert.match(result.warnings[0].message, /^t.csv: "Elsby" and "elsby."/);
});

test('nodes that are merely numbered have no labels', async () => {
  const { set, names } = await read('src,dst\n3,1\n1,2\n2,3\n0,2');
  assert.deepEqual([set.graph.labels, names], [undefined, ['3', '1', '2', '0']]);
});

test('offers a graph where two columns under other headings share their values', async () => {
  const { warnings } = await read('pre,post\n3,1\n1,2\n2,3\n0,2');
  assert.match(warnings[0].message, /read it as a graph/);
  assert.equal((await read('pre,post\n3,10\n1,20\n2,30\n0,20')).warnings, undefined);
});

test('a large graph is one though its first rows repeat no node', async () => {
  const ring = Array.from({ length: 1000 }, (_, at) => (at < 500 ? 2 * at : 2 * at - 999));
  for (const stem of ['', 'n']) {
    const { set } = await read(
      ['source,target', ...ring.map((node) => `${stem}${node},${stem}${(node + 1) % 1000}`)].join('\n'),
    );
    assert.equal(set.graph.nodes, 1000);
  }
});
