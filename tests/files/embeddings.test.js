import assert from 'node:assert/strict';
import { test } from 'node:test';
import { npyOf, placesOf, readOne, rowsOf, SENTENCES } from './support/tables.js';

const ROWS = [
  [1.5, -2, 0],
  [0.25, 4, 8.5],
];
const [NAMED, UNNAMED] = [
  ['p', 'q'],
  ['item 1', 'item 2'],
];
const lines = (line) => ROWS.map((row, at) => line(NAMED[at], row)).join('\n');
const market = (kind, ...body) => [`%%MatrixMarket matrix ${kind}`, '% made by a test', ...body, ''].join('\n');
const decimals = (row) => row.map((value) => value.toFixed(2));

for (const [name, data, names] of [
  ['floats.npy', npyOf('<f4', [2, 3], ROWS.flat()), UNNAMED],
  ['big-endian.npy', npyOf('>f8', [2, 3], ROWS.flat()), UNNAMED],
  ['fortran.npy', npyOf('<f8', [2, 3], [1.5, 0.25, -2, 4, 0, 8.5], true), UNNAMED],
  ['batched.npy', npyOf('<f4', [2, 1, 3], ROWS.flat()), UNNAMED],
  ['fasttext.vec', `2 3\n${lines((word, row) => `${word} ${row.join(' ')} `)}`, NAMED],
  ['head-of-a-longer.vec', `900 3\n${lines((word, row) => `${word} ${row.join(' ')}`)}`, NAMED],
  ['no-counts.vec', lines((word, row) => `${word} ${row.join(' ')}`), NAMED],
  ['word2vec.txt', '2 3\ntext 1.5 -2 0\n, 0.25 4 8.5', ['text', ',']],
  ['glove.txt', '" 1.5 -2 0\n, 0.25 4 8.5', ['"', ',']],
  ['dense.mtx', market('array real general', '2 3', 1.5, 0.25, -2, 4, 0, 8.5), UNNAMED],
  [
    'sparse.mtx',
    market('coordinate real general', '2 3 5', '2 3 8.5', '1 1 1.5', '1 2 -2', '2 1 .25', '2 2 4'),
    UNNAMED,
  ],
  ['lists.csv', `id,embedding\n${lines((id, row) => `${id},"[${row.join(', ')}]"`)}`, NAMED],
  ['no-header.csv', lines((id, row) => `${id}1,"[${row}]"`), ['p1', 'q1']],
  ['numpy.csv', `id,e\n${lines((id, row) => `${id},"[ ${row.join('\n  ')} ]"`)}`, NAMED],
  ['numpy-2.csv', `id,e\n${lines((id, row) => `${id},"[${row.map((value) => `np.float32(${value})`)}]"`)}`, NAMED],
  ['repr.tsv', `id\te\n${lines((id, row) => `${id}\tarray([${row}], dtype=float32)`)}`, NAMED],
  ['spaces.csv', `id,vector\n${lines((id, row) => `${id},${decimals(row).join(' ')}`)}`, NAMED],
  ['objects.jsonl', lines((id, embedding) => JSON.stringify({ id, model: 'small', embedding })), NAMED],
  ['answers.jsonl', lines((id, embedding) => JSON.stringify({ id, body: { data: [{ embedding }] } })), NAMED],
  ['fields.jsonl', lines((word, [e0, e1, e2]) => JSON.stringify({ word, e0, e1, e2 })), NAMED],
  ['strings.jsonl', lines((id, row) => JSON.stringify({ id, embedding: row.map(String) })), NAMED],
  ['commas.jsonl', lines((id, row) => `{"id":"${id}","embedding":[${row}],},`), NAMED],
  ['lists.jsonl', lines((_, row) => JSON.stringify(row)), UNNAMED],
  ['one-list.jsonl', JSON.stringify(ROWS, null, 2), UNNAMED],
]) {
  test(`reads the vectors of ${name}`, async () => {
    for (const options of [{}, { as: 'vectors' }]) {
      const result = await readOne(name, data, options);
      assert.deepEqual([rowsOf(result.set.vectors), result.names], [ROWS, names]);
    }
  });
}

test('reads whole numbers, one axis and three in Fortran order', async () => {
  const read = async (...array) => rowsOf((await readOne('t.npy', npyOf(...array))).set.vectors);
  assert.deepEqual(await read('<i8', [2], [5n, -6n]), [[5], [-6]]);
  assert.deepEqual(await read('|u1', [1, 2, 3], [1, 4, 2, 5, 3, 6], true), [[1, 2, 3, 4, 5, 6]]);
});

test('fills in the other half of a symmetric matrix', async () => {
  const read = async (...file) => [...(await readOne('t.mtx', market(...file), { as: 'kernel' })).set.kernel.data];
  assert.deepEqual(await read('array real symmetric', '2 2', 1, 2, 3), [1, 2, 2, 3]);
  assert.deepEqual(await read('array real skew-symmetric', '3 3', 1, 2, 3), [0, -1, -2, 1, 0, -3, 2, 3, 0]);
  assert.deepEqual(await read('coordinate pattern symmetric', '2 2 2', '1 1', '2 1'), [1, 1, 1, 0]);
});

test('text beside its embedding is records, unless vectors are asked for', async () => {
  const file = lines((id, embedding) => JSON.stringify({ id, text: SENTENCES[0], embedding }));
  const result = await readOne('t.jsonl', file);
  assert.deepEqual(result.set.records[0], { text: SENTENCES[0], embedding: Float64Array.from(ROWS[0]) });
  assert.deepEqual(rowsOf((await readOne('t.jsonl', file, { as: 'vectors' })).set.vectors), ROWS);
});

test('names a vector that is incomplete, and keeps the numbering of the rest', async () => {
  const array = await readOne('t.npy', npyOf('<f4', [3, 1], [1, Number.NaN, 3]));
  assert.deepEqual([array.names, placesOf(array)], [['item 1', 'item 3'], ['item 2']]);
  const cells = await readOne('t.csv', 'id,embedding\np,"[1.5,2]"\nq,"[1,2,3]"\nr,"[3.5,4]"\ns,"[nan,4]"');
  assert.deepEqual(
    [cells.names, placesOf(cells)],
    [
      ['p', 'r'],
      ['row 3', 'row 5'],
    ],
  );
});

for (const [name, data, code, message, options] of [
  ['cut.npy', npyOf('<f4', [2, 3], [1, 2, 3, 4]), 'unreadable', /cut short/],
  ['complex.npy', npyOf('<c8', [1, 1], [1]), 'unsupported', /complex/],
  ['oblong.npy', npyOf('<f4', [2, 3], ROWS.flat()), 'invalid-table', /square/, { as: 'distances' }],
  ['text.npy', npyOf('<f4', [2, 3], ROWS.flat()), 'other-kind', /documents/, { as: 'documents' }],
  ['short.vec', '2 2\np 1.5 2.5\nq 1.5', 'invalid-table', /line 3 has 1 numbers/],
  ['cut.mtx', market('coordinate real general', '2 2 3', '1 1 1'), 'invalid-table', /announces 3/],
  ['outside.mtx', market('coordinate real general', '2 2 1', '3 1 1'), 'invalid-table', /line 4/],
  ['huge.mtx', market('coordinate real general', '200000 30000 1', '1 1 1'), 'too-large', /6,000,000,000/],
  ['dots.csv', 'id,e\np,[0.1 0.2 ... 0.9]\nq,[0.3 0.2 ... 0.1]', 'invalid-row', /tolist/],
]) {
  test(`refuses ${name}`, () => assert.rejects(readOne(name, data, options), { code, message }));
}
