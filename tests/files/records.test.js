import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSet } from 'convex-kernelized-sorting/files';
import { codesOf, filesOf, withoutTables } from './support/make.js';

const read = (name, text, options) => readSet(filesOf({ [name]: text }), options).then(withoutTables);

const LONG = ['A kettle of steel that holds two litres', 'A toaster with four slots and a rack'];
const LONG_IDS = ['1764500000000000001', '1764500000000000002'];
const RECORDS = [
  { name: 'Kettle', code: '007', price: '12.50' },
  { name: 'Toaster', code: 'T 4', price: '' },
];

for (const [name, text, options] of [
  ['plain.csv', `id,name,code,price\n${LONG_IDS[0]},Kettle,007,12.50\n${LONG_IDS[1]},Toaster,T 4,`, { as: 'records' }],
  [
    'id-last.tsv',
    `name\tcode\tprice\tProductID\nKettle\t007\t12.50\t${LONG_IDS[0]}\nToaster\tT 4\t\t${LONG_IDS[1]}`,
    { as: 'records' },
  ],
  [
    'pandas.csv',
    `,id,name,code,price\n0,${LONG_IDS[0]},Kettle,007,12.50\n1,${LONG_IDS[1]},Toaster,T 4,`,
    { as: 'records' },
  ],
  [
    'lines.jsonl',
    `{"id":${LONG_IDS[0]},"name":"Kettle","code":"007","price":12.50}\n` +
      `{"code":"T 4","name":"Toaster","price":null,"id":${LONG_IDS[1]}}`,
    { as: 'records' },
  ],
]) {
  test(`keeps the cells of ${name} as written, and its ids out of the records`, async () => {
    assert.deepEqual(await read(name, text, options), { set: { records: RECORDS }, names: LONG_IDS, skipped: [] });
  });
}

for (const [kind, text] of [
  ['records', `en,de\n${LONG}\n${LONG.toReversed()}`],
  ['documents', `name,description,price\nKettle,${LONG[0]},12\nToaster,${LONG[1]},30`],
  ['documents', `price,description,name,id\n12,${LONG[0]},Kettle,1\n30,${LONG[1]},Toaster,2`],
  ['records', 'Item details,,Values\nid,name,price\n1,Kettle,12\n2,Toaster,30'],
  ['records', 'id,name,price\n1,Kettle,12\n2,Toaster,30'],
  ['records', 'firm,town,trade\nLarkfield,Elsby,kettles\nOmbrella,Corrow,lamps'],
  ['documents', `id,title,text,year\n1,Kettle,${LONG[0]},2020\n2,Toaster,${LONG[1]},2021`],
  ['documents', `id,lang,Satz\n1,en,${LONG[0]}\n2,en,${LONG[1]}`],
  ['documents', `from,to,body\nElsby,Corrow,${LONG[0]}\nCorrow,Elsby,${LONG[1]}`],
  ['vectors', 'id,x,y,kind\n1,2,3,red\n2,5,8,blue'],
]) {
  test(`takes the columns ${text.split('\n')[0]} for ${kind}`, async () => {
    const { set, names } = await read('t.csv', text);
    assert.deepEqual([Object.keys(set), names.length], [[kind], 2]);
  });
}

test('JSON lines are records only if no one field is the text', async () => {
  const line = (fields) => `${JSON.stringify(fields)}\n`;
  const sold = await read('t.jsonl', line({ id: 1, en: LONG[0], de: 'Ein "Kessel" aus Stahl, 2 Liter', sold: true }));
  assert.deepEqual(sold.set.records, [{ en: LONG[0], de: 'Ein "Kessel" aus Stahl, 2 Liter', sold: 'true' }]);
  const corpus = await read('t.jsonl', line({ id: 1, title: 'Kettle', summary: LONG[0], year: 2020 }));
  assert.deepEqual(corpus.set, { documents: [LONG[0]] });
});

test('with no id, a name is both the name and evidence, as is an id that repeats', async () => {
  const { set, names } = await read('t.csv', 'shelf_id,name,town\n1,Kettle,Elsby\n1,Lamp,Corrow', { as: 'records' });
  assert.deepEqual([names, set.records[1]], [['Kettle', 'Lamp'], { shelf_id: '1', name: 'Lamp', town: 'Corrow' }]);
});

test('loses no column to a repeated, missing or reserved heading, and no row to a missing header', async () => {
  const odd = await read('t.csv', 'id,tag,tag,,__proto__\n1,a,b,c,d', { as: 'records' });
  assert.equal(JSON.stringify(odd.set.records), '[{"tag":"a","tag (2)":"b","column 4":"c","__proto__":"d"}]');
  const bare = await read('t.csv', 'Kettle,12 Mill Lane,Elsby\nLamp,4 Quay Road,Corrow');
  assert.deepEqual(bare.names, ['Kettle', 'Lamp']);
});

test('names what it leaves out of records', async () => {
  const table = await read('t.csv', 'id,name,town,price\n1,a,b,2\n2,,,\n3,c,d,4,5\n4,e,f,6\nTotal,,,12');
  assert.deepEqual(table.names, ['1', '4']);
  assert.deepEqual(codesOf(table), {
    't.csv: row 3': 'empty',
    't.csv: row 4': 'invalid-row',
    't.csv: row 6': 'invalid-row',
  });
  const units = await read('t.csv', 'id,name,price\n,,EUR\n1,a,2\n2,b,3');
  assert.deepEqual(codesOf(units), { 't.csv: row 2': 'invalid-row' });
  const lines = await read('t.jsonl', '{"name":"a"}\n{"name":"b","tags":["c"]}', { as: 'records' });
  assert.deepEqual(codesOf(lines), { 't.jsonl: field "tags"': 'invalid-column' });
  assert.match(lines.skipped[0].message, /line 2/);
  await assert.rejects(read('t.csv', 'id\n1\n2', { as: 'records' }), { code: 'invalid-table', message: /only ids/ });
});
