import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSet } from 'convex-kernelized-sorting/files';
import { codesOf, filesOf, withoutTables } from './support/make.js';
import { xlsxOf } from './support/tables.js';

const read = (name, text, options) => readSet(filesOf({ [name]: text }), options).then(withoutTables);

const LONG = ['A kettle of steel that holds two litres', 'A toaster with four slots and a rack'];
const LONG_IDS = ['1764500000000000001', '1764500000000000002'];
const RECORDS = [
  { name: 'Kettle', code: '007', price: '12.50' },
  { name: 'Toaster', code: 'T 4', price: '' },
];

for (const [name, text, options] of [
  ['plain.csv', `id,name,code,price\n${LONG_IDS[0]},Kettle,007,12.50\n${LONG_IDS[1]},Toaster,T 4,`, { as: 'records' }],
  ['id-last.tsv', `name\tcode\tprice\tID\nKettle\t007\t12.50\t${LONG_IDS[0]}\nToaster\tT 4\t\t${LONG_IDS[1]}`],
  [
    'list.json',
    JSON.stringify(
      RECORDS.map((record, at) => ({ id: LONG_IDS[at], ...record })),
      null,
      2,
    ),
  ],
  ['by-id.json', JSON.stringify(Object.fromEntries(RECORDS.map((record, at) => [LONG_IDS[at], record])))],
  ['wrapped.json', JSON.stringify({ count: 2, items: RECORDS.map((record, at) => ({ id: LONG_IDS[at], ...record })) })],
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

for (const text of [
  `en,de\n${LONG}\n${LONG.toReversed()}`,
  `price,description,name,id\n12,${LONG[0]},Kettle,1\n30,${LONG[1]},Toaster,2`,
  'firm,town,trade\nLarkfield,Elsby,kettles\nOmbrella,Corrow,lamps',
  `id,title,text,year\n1,Kettle,${LONG[0]},2020\n2,Toaster,${LONG[1]},2021`,
  `from,to,body\nElsby,Corrow,${LONG[0]}\nCorrow,Elsby,${LONG[1]}`,
  'from,to,amount\nAnn,Bo,5\nBo,Ann,7',
  'Firm as it is entered in the register of companies,ISO 3166 country\nLarkfield,Wales\nOmbrella,Italy',
  'name,town\nAnn Lee,Elsby\n\nCy Du,',
  'id,x,y,kind\n1,2,3,red\n2,5,8,blue',
]) {
  const header = text.split('\n')[0];
  test(`drops no column of ${header}`, async () => {
    const { set } = await read('t.csv', text);
    const headings = header.split(',').filter((heading) => heading !== 'id');
    assert.deepEqual(set.records.map(Object.keys), [headings, headings]);
  });
}

test('nested fields and lists of words are columns too', async () => {
  const line = { id: 1, name: 'Kettle', sold: true, maker: { town: 'Elsby' }, tags: ['steel', 'red'] };
  const { set } = await read('t.jsonl', JSON.stringify(line));
  assert.deepEqual(set.records, [{ name: 'Kettle', sold: 'true', 'maker.town': 'Elsby', tags: 'steel, red' }]);
});

test('JSON loses no list and no digit unannounced, and its columns are not taken for rows', async () => {
  const wrapped = await read('t.json', JSON.stringify({ sold: RECORDS, returned: RECORDS.slice(1) }));
  assert.deepEqual([wrapped.set.records, codesOf(wrapped)], [RECORDS, { 't.json: list "returned"': 'other-sheet' }]);
  const { set } = await read(
    't.jsonl',
    `{"name":"Kettle","parts":[${LONG_IDS}]}\n{"name":"Lamp","parts":[${LONG_IDS[1]}]}`,
  );
  assert.deepEqual(
    set.records.map(({ parts }) => parts),
    [LONG_IDS.join(', '), LONG_IDS[1]],
  );
  const late = await read(
    't.json',
    `[{"name":"Kettle","parts":[5,${LONG_IDS[0]}]},{"name":"Lamp","parts":[7, -${LONG_IDS[1]}]}]`,
  );
  assert.deepEqual(
    late.set.records.map(({ parts }) => parts),
    [`5, ${LONG_IDS[0]}`, `7, -${LONG_IDS[1]}`],
  );
  for (const columns of [
    { name: { 0: 'Kettle', 1: 'Lamp' }, town: { 0: 'Elsby', 1: 'Corrow' } },
    { name: { 3: 'Kettle', 8: 'Lamp' }, town: { 3: 'Elsby', 8: 'Corrow' } },
    { name: { k: 'Kettle', l: 'Lamp' }, price: { k: 12.5, l: 30 } },
    { name: { k: 'Steel kettle', l: 'Desk lamp' }, town: { k: 'Elsby', l: 'Corrow' } },
    { name: { k: 'Kettle', l: 'Lamp', m: 'Mug' }, town: { k: 'Elsby', l: 'Corrow', m: 'Harn' } },
    { width: { k: 20, l: 15, m: 8 }, height: { k: 25, l: 40, m: 9 } },
    { name: { k: 'Kettle', l: 'Lamp', m: 'Mug' }, code: { k: '1200', l: 'B7', m: '1450' } },
  ]) {
    await assert.rejects(read('t.json', JSON.stringify(columns)), { code: 'ambiguous', message: /orient='records'/ });
  }
});

test('JSON objects by their ids are rows, whether they are tall, wide or ragged', async () => {
  for (const rows of [
    { k: { name: 'Kettle', town: 'Elsby' }, l: { name: 'Lamp', town: 'Corrow' }, m: { name: 'Mug', town: 'Harn' } },
    { k: { name: 'Steel kettle', town: 'Elsby', price: '12' }, l: { name: 'Desk lamp', town: 'Harn', price: '30.5' } },
    { k: { name: 'Kettle', town: 'Elsby', maker: 'Orla' }, l: { name: 'Lamp', town: 'Corrow' } },
  ]) {
    assert.deepEqual((await read('t.json', JSON.stringify(rows))).names, Object.keys(rows));
  }
});

test('an embedding is one cell beside the others, from one column or from many', async () => {
  const table = 'id,author,embedding\n1,Ann,"[0.5, 1]"\n2,Bo,\n3,Cy,"[2.5, 3]"';
  assert.deepEqual((await read('t.csv', table)).set.records.slice(0, 2), [
    { author: 'Ann', embedding: Float64Array.of(0.5, 1) },
    { author: 'Bo', embedding: '' },
  ]);
  await assert.rejects(read('t.csv', `${table}\n4,Di,"[1.5, 2, 3]"`), { message: /row 5 .* column "embedding"/ });
  const axes = Float64Array.from({ length: 300 }, (_, axis) => axis / 2);
  const wide = await read('t.csv', `id,author,${Array.from(axes.keys(), (axis) => `e${axis}`)}\n1,Ann,${axes}`);
  assert.deepEqual(wide.set.records, [{ author: 'Ann', 'e0 to e299': axes }]);
});

test('tables of one folder are all read, though one has fewer columns', async () => {
  const { set, columns } = await readSet(
    filesOf({ 'a.csv': 'id,name\n1,Kettle', 'b.csv': 'id,name,price\n2,Lamp,30' }),
  );
  assert.deepEqual(set.records, [{ name: 'Kettle' }, { name: 'Lamp', price: '30' }]);
  assert.deepEqual(columns[2], { heading: 'price', cells: ['', '30'] });
});

test('a table with fewer columns keeps its own sheet and encoding, and its rows under a shared name', async () => {
  const wide = new File(['id,name,price\n2,Lamp,30'], 'b.csv');
  const namesIn = async (files, own) => {
    const { set } = await readSet([...files, wide], { forFile: (path) => (path === 'b.csv' ? undefined : own) });
    return set.records.map(({ name }) => name);
  };
  const sheetOf = (name) => [
    ['id', 'name'],
    [1, name],
  ];
  const workbook = new File([xlsxOf({ Old: sheetOf('Kettle'), New: sheetOf('Tent') })], 'a.xlsx');
  assert.deepEqual(await namesIn([workbook], { sheet: 'New' }), ['Tent', 'Lamp']);
  const western = new File([Buffer.from('id,name\n1,Tür', 'latin1')], 'a.csv');
  assert.deepEqual(await namesIn([western], { encoding: 'windows-1252' }), ['Tür', 'Lamp']);
  const twins = ['Kettle', 'Tent'].map((name) => new File([`id,name\n1,${name}`], 'a.csv'));
  assert.deepEqual(await namesIn(twins), ['Kettle', 'Tent', 'Lamp']);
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
  const table = await read('t.csv', 'id,name,town,price\n1,a,b,2\n2,,,\n3,c,d,4\n4,e,f,6\nTotal,,,12');
  assert.deepEqual(table.names, ['1', '3', '4']);
  assert.deepEqual(codesOf(table), {
    't.csv: row 3': 'empty',
    't.csv: row 6': 'invalid-row',
  });
  const units = await read('t.csv', 'id,name,price\n,,EUR\n1,a,2\n2,b,3');
  assert.deepEqual(codesOf(units), { 't.csv: row 2': 'invalid-row' });
  await assert.rejects(read('t.csv', ',id\n0,1\n1,2', { as: 'records' }), {
    code: 'invalid-table',
    message: /only ids/,
  });
});
