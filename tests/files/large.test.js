// Sizes at which a spread argument list overflows the stack, and anything quadratic does not end.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatPairs, parsePairs, readSet } from 'convex-kernelized-sorting/files';
import { range } from 'd3-array';
import { refusal } from '../web/support/checks.js';
import { filesOf } from './support/make.js';

const COUNT = 250_000;
const lines = (line) => range(COUNT).map(line).join('\n');

for (const [name, text, options] of [
  ['lines.txt', lines((row) => `line ${row}`), { split: 'line' }],
  ['texts.jsonl', lines((row) => JSON.stringify({ id: 'same', text: `line ${row}` }))],
  ['points.csv', `name,x,y\n${lines((row) => `p${row},${row},0.5`)}`],
  ['records.csv', `id,name,town\n${lines((row) => `${row},shop ${row},town ${row % 9}`)}`],
  ['records.jsonl', lines((row) => JSON.stringify({ id: row, name: `shop ${row}` })), { as: 'records' }],
  ['edges.csv', `source,target\n${lines((row) => `n${row},n${(row + 1) % COUNT}`)}`],
]) {
  test(`reads ${COUNT} items from ${name}`, async () => {
    const { names, skipped } = await readSet(filesOf({ [name]: text }), options);
    assert.deepEqual([new Set(names).size, skipped], [COUNT, []]);
  });
}

for (const format of ['csv', 'json']) {
  test(`${COUNT} pairs survive ${format}`, async () => {
    const names = { a: range(COUNT).map((a) => `a${a}`), b: range(COUNT).map((b) => `b${b}`) };
    const pairs = range(COUNT).map((a) => ({ a, b: COUNT - 1 - a, confidence: 1 }));
    const table = await formatPairs({ pairs, reliable: true, report: {} }, names, { format });
    const { known } = await parsePairs(new Blob([table]), names);
    assert.equal(known.filter(([a, b], row) => a === row && b === pairs[row].b).length, COUNT);
  });
}

test('refuses too many images before it reads one', async () => {
  const files = range(20_001).map((index) => ({ name: `${index}.png`, size: 1, arrayBuffer: assert.fail }));
  await assert.rejects(readSet(files), refusal('too-large', '20,001 images'));
});

test('refuses too many rows before it parses them', async () => {
  // Parsing would stop at the broken second row, with another message.
  const files = filesOf({ 't.csv': `name,town\n"a"b,c\n${'Ann,Elsby\n'.repeat(1_000_200)}` });
  await assert.rejects(readSet(files), refusal('too-large', 'the limit is 1,000,000'));
});
