import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatPairs, parsePairs } from 'convex-kernelized-sorting/files';
import { csvParseRows } from 'd3-dsv';
import { readOne } from './support/tables.js';

// Users keep files like these, so the fixtures must never change.
const fixture = (extension, variant = '') =>
  readFileSync(new URL(`fixtures/pairs-v1${variant}.${extension}`, import.meta.url), 'utf8');

const NAMES = {
  a: ['one.txt', 'café, "two".txt', '=1+1.txt', 'lone.txt'],
  b: ['vier.txt', 'eins.txt', 'zwei;2.txt', "'@drei.txt"],
};
const KNOWN = [
  [0, 1],
  [1, 2],
  [2, 3],
  [3, null],
  [null, 0],
];
const RESULT = {
  pairs: [0.99, 0.5, 0.25].map((confidence, a) => ({ a, b: a + 1, confidence })),
  reliable: true,
  report: JSON.parse(fixture('json')).report,
};

const parse = (text, names = NAMES) => parsePairs(new Blob([text]), names);

test('writes and reads version 1 of both formats', async () => {
  assert.equal(await formatPairs(RESULT, NAMES), fixture('csv'));
  assert.deepEqual(JSON.parse(await formatPairs(RESULT, NAMES, { format: 'json' })), JSON.parse(fixture('json')));
  for (const extension of ['csv', 'json'])
    assert.deepEqual(await parse(fixture(extension)), { known: KNOWN, forbidden: [], unplaced: [] });
});

test('reads the decisions of version 1 in place of its pairs', async () => {
  const { known, forbidden, unplaced } = await parse(fixture('json', '-decisions'));
  assert.deepEqual([known, forbidden, unplaced], [[KNOWN[0], KNOWN[3]], [[2, 0]], []]);
});

test('names each decision that it cannot place, and refuses malformed ones', async () => {
  const table = (decisions) => JSON.stringify({ ...JSON.parse(fixture('json')), decisions });
  const kept = { a: 'one.txt', b: 'eins.txt' };
  const { forbidden, unplaced } = await parse(
    table({ known: [kept], forbidden: [kept, { ...kept, b: null }, { ...kept, a: 'gone.txt' }] }),
  );
  assert.deepEqual(forbidden, []);
  assert.deepEqual(unplaced, [
    { row: 2, message: 'This forbidden pair is a known one in row 1.' },
    { row: 3, message: 'A forbidden pair needs two items.' },
    { row: 4, message: 'Set A has no item "gone.txt".' },
  ]);
  await assert.rejects(parse(table({ known: [] })), { message: /"decisions.forbidden" is not a list/ });
});

test('no name starts a formula, and every name reads back exactly', async () => {
  const list = ['=a', "'=a", "''=a", "'a", '+1', '-1', '@a', '\ta', '\rb', ' =a', 'a\r\nb', 'a', 'a ', 'b', '"', 'a,b'];
  const names = { a: list, b: list };
  const csv = await formatPairs({ pairs: list.map((_, a) => ({ a, b: a, confidence: 1 })) }, names);
  assert.deepEqual(
    csvParseRows(csv)
      .flat()
      .filter((cell) => /^\s*[=+\-@\t\r]/.test(cell)),
    [],
  );
  assert.deepEqual(await parse(csv, names), { known: list.map((_, a) => [a, a]), forbidden: [], unplaced: [] });
});

test('reads the table after a spreadsheet has saved it', async () => {
  const saved =
    '\ufeffChecked;;;\r\nnote;B;A;confidence\r\nok, good;"zwei;2.txt";"cafe\u0301, ""two"".txt";0,5\r\n;;;\r\n;;=1+1.txt;\r\n';
  assert.deepEqual(await parse(saved), {
    known: [
      [1, 2],
      [2, null],
    ],
    forbidden: [],
    unplaced: [],
  });
});

test('names each row that it cannot place', async () => {
  const { known, unplaced } = await parse(
    'a,b\none.txt,eins.txt\n\ngone.txt,vier.txt\nlone.txt,eins.txt\nvier.txt,lone.txt',
  );
  assert.deepEqual(known, [[0, 1]]);
  assert.deepEqual(unplaced, [
    { row: 4, message: 'Set A has no item "gone.txt".' },
    { row: 5, message: '"eins.txt" is already in row 2.' },
    { row: 6, message: 'Set A has no item "vier.txt". Set B has: are the sets swapped?' },
  ]);
});

test('says so when other text precedes the JSON', async () => {
  const json = JSON.stringify({ format: 'cks-pairs', version: 1, pairs: [{ a: 'one.txt', b: 'eins.txt' }] }, null, 2);
  for (const text of [`// checked\n${json}`, `\`\`\`json\n${json}\n\`\`\`\n`]) {
    await assert.rejects(parse(text), { code: 'invalid-input', message: /text before its JSON/ });
  }
});

test('refuses other files and later versions', async () => {
  await assert.rejects(parse('one.txt,eins.txt'), { code: 'invalid-input', message: /no header/ });
  await assert.rejects(parse('[]'), { message: /"format"/ });
  await assert.rejects(parse('{"format":"cks-pairs","version":2}'), { message: /version 2/ });
});

for (const format of ['csv', 'json']) {
  test(`pairs that share an item survive ${format}, under their own pairing only`, async () => {
    const names = { a: ['p', 'q', 'r'], b: ['x', 'y', 'z'] };
    for (const [pairing, links, expected] of [
      ['many-to-one', ['00', '10', '21'], ['0-0', '1-0', '2-1', 'null-2']],
      ['one-to-many', ['00', '12', '01'], ['0-0', '0-1', '1-2', '2-null']],
    ]) {
      const pairs = links.map(([a, b]) => ({ a: Number(a), b: Number(b), confidence: 1 }));
      const file = new Blob([await formatPairs({ pairs, reliable: true, report: {} }, names, { format })]);
      const { known, unplaced } = await parsePairs(file, names, { pairing });
      assert.deepEqual([known.map(([a, b]) => `${a}-${b}`), unplaced], [expected, []]);
      assert.equal((await parsePairs(file, names)).unplaced.length, 1);
    }
  });
}

test('an item that may be shared cannot also have no partner, and the other side is still not shared', async () => {
  const file = new Blob(['a,b\np,x\n,x\n,y\nq,y\np,z\nq,x']);
  const { unplaced } = await parsePairs(file, { a: ['p', 'q'], b: ['x', 'y', 'z'] }, { pairing: 'many-to-one' });
  assert.deepEqual(
    unplaced.map(({ row }) => row),
    [3, 5, 6],
  );
});

test('records decisions apart from the pairs, and reads only those back', async () => {
  const decisions = {
    known: [KNOWN[1], KNOWN[3], KNOWN[4]],
    forbidden: [
      [2, 0],
      [2, 1],
      [0, 3],
    ],
  };
  for (const format of ['csv', 'json']) {
    const { known, forbidden, unplaced } = await parse(await formatPairs(RESULT, NAMES, { format, decisions }));
    assert.deepEqual([known, forbidden.toSorted(), unplaced], [decisions.known, decisions.forbidden.toSorted(), []]);
    const plain = new Blob([await formatPairs(RESULT, NAMES, { format })]);
    assert.deepEqual((await parsePairs(plain, NAMES, { decisionsOnly: true })).known, []);
  }
  const typed = (decision) => parse(`a,b,decision,rejected\none.txt,eins.txt,${decision},`);
  assert.deepEqual((await typed('Rejected')).forbidden, [[0, 1]]);
  await assert.rejects(typed('maybe'), { message: /Row 2 has the decision "maybe"/ });
});

test('keeps a decision that contradicts the result', async () => {
  const decisions = {
    known: [
      [0, 2],
      [2, null],
    ],
    forbidden: [],
  };
  const csv = await formatPairs(RESULT, NAMES, { decisions });
  assert.deepEqual(await parse(csv), { ...decisions, unplaced: [] });
  assert.equal(csv.match(/zwei/g).length, 1);
});

test('places a name that a spreadsheet took for a number or a date, if only one item fits', async () => {
  const saved = {
    '007': '7',
    '1E5': '1.00E+05',
    '3/4': '04-Mar',
    '5-6': '05/06/26',
    SEPT2: '2-Sep',
    4006381333931: '4.00638E+12',
    '2024-01-31': '1/31/2024',
  };
  const names = { a: [...Object.keys(saved), '08', '008', '1/2', '2/1'], b: [] };
  const { known, unplaced } = await parse(['a,b', ...Object.values(saved), '8', '2-Jan'].join('\n'), names);
  assert.deepEqual([known.map(([a]) => names.a[a]), unplaced.length], [Object.keys(saved), 2]);
});

test('joins the columns that were not matched on, and short texts', async () => {
  const table = await readOne('t.csv', 'id,text,price\n7,Kettle,12\n8,Lamp,30', { column: 'text' });
  const joined = (documents) =>
    formatPairs(
      { pairs: [{ a: 0, b: 0, confidence: 1 }] },
      { a: table.names, b: ['line 1'] },
      { sets: { a: table.set, b: { documents } }, columns: { a: table.columns } },
    );
  assert.equal(
    await joined(['Kessel']),
    'a,b,confidence,a.text,a.price,b.text\n7,line 1,1.0000,Kettle,12,Kessel\n8,,,Lamp,30,\n',
  );
  assert.doesNotMatch(await joined(['Kessel '.repeat(100)]), /Kessel/);
});
