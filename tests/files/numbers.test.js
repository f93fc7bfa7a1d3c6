import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSet } from 'convex-kernelized-sorting/files';
import { codesOf, filesOf, withoutTables } from './support/make.js';

const read = (text, options) => readSet(filesOf({ 't.csv': text }), options).then(withoutTables);
const matrix = (...rows) => ({ rows: rows.length, cols: rows[0].length, data: Float64Array.from(rows.flat()) });

const NAMED = ['p', 'q'];
const UNNAMED = ['item 1', 'item 2'];

for (const [form, text, names, titles = []] of [
  ['bare numbers', '1.5,-2\n1234.5,0.25', UNNAMED],
  ['a header', 'x,y\n1.5,-2\n1234.5,0.25', UNNAMED],
  ['names', 'p,1.5,-2\nq,1234.5,0.25', NAMED],
  ['names last', 'x,y,who\n1.5,-2,p\n1234.5,0.25,q', NAMED],
  ['numeric ids', 'id,x,y\n7,1.5,-2\n9,1234.5,0.25', ['7', '9']],
  ['decimal commas', '1,5;-2\n1234,5;0,25', UNNAMED],
  [
    'a title and empty rows',
    '\ufeffSurvey, 2024;;\r\n;;\r\nname;x;y;\r\np;1,5;−2;\r\n\r\nq;1.234,5;0,25;\r\n',
    NAMED,
    ['t.csv: row 1'],
  ],
  ['a stated delimiter', 'sep=;\np;1.5;-2\nq;1,234.5;.25', NAMED],
  ['years as headings', 'city,2023,2024\np,1.5,-2\nq,1234.5,0.25', NAMED],
  ["pandas' labels", ',0,1\n0,1.5,-2\n1,1234.5,0.25', ['0', '1']],
  ["R's short header", '"x"\t"y"\n"1"\t1.5\t-2\n"2"\t1234.5\t0.25', ['1', '2']],
  ["NumPy's spaces", '1.5e+00 -2.0e+00\n1.2345e+03 2.5e-01\n', UNNAMED],
]) {
  test(`reads vectors with ${form}`, async () => {
    const { skipped, ...result } = await read(text);
    assert.deepEqual(result, { set: { vectors: matrix([1.5, -2], [1234.5, 0.25]) }, names });
    assert.deepEqual(
      skipped.map(({ name }) => name),
      titles,
    );
  });
}

test('names the rows and columns that it leaves out', async () => {
  const result = await read('name,x,y,note\np,1,2,ok\nq,,3,ok\nr,4,5,ok\nTotal,5,10,', { as: 'vectors' });
  assert.deepEqual(result.set.vectors, matrix([1, 2], [4, 5]));
  assert.deepEqual(codesOf(result), {
    't.csv: column "note"': 'invalid-column',
    't.csv: row 3': 'invalid-row',
    't.csv: row 5': 'invalid-row',
  });
});

test('does not guess at numbers that read two ways', async () => {
  for (const text of ['1,234\t5\n6\t7', '1.234;5\n6;7', '0,5;1\n0.5;2']) {
    await assert.rejects(read(text), { code: 'ambiguous' }, text);
  }
});

test('reads a matrix when told to, with names on either edge', async () => {
  const distances = matrix([0, 1], [1, 0]);
  for (const [text, names] of [
    ['0,1\n1,0', UNNAMED],
    [',p,q\np,0,1\nq,1,0', NAMED],
    ['p,q\n0,1\n1,0', NAMED],
    ['0,1\n0,1\n1,0', ['0', '1']],
  ]) {
    assert.deepEqual(await read(text, { as: 'distances' }), { set: { distances }, names, skipped: [] });
  }
  assert.deepEqual((await read('1,0\n0,1', { as: 'kernel' })).set, { kernel: matrix([1, 0], [0, 1]) });
});

test('refuses a matrix that is incomplete, oblong or out of order', async () => {
  await assert.rejects(read('1,0\n,1', { as: 'kernel' }), { message: /row 2 has nothing in column 1/ });
  await assert.rejects(read('1,0,2\n0,1,2', { as: 'kernel' }), { message: /must be square/ });
  await assert.rejects(read(',q,p\np,0,1\nq,1,0', { as: 'kernel' }), { message: /different orders/ });
});

test('joins tables of one width', async () => {
  const result = await readSet(filesOf({ 'a.csv': 'p,1,2', 'b.csv': 'p,3,4', 'c.csv': 'p,1,2,3' }));
  assert.deepEqual(result.names, ['a.csv: p', 'b.csv: p']);
  assert.deepEqual(codesOf(result), { 'c.csv': 'invalid-table' });
});
