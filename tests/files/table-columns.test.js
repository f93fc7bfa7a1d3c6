// Which columns name the rows and which are matched on, by default and by choice.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { needsRecords } from 'convex-kernelized-sorting/files';
import { range } from 'd3-array';
import { refusal } from '../web/support/checks.js';
import { linesOf, placesOf, readOne, rowsOf, SENTENCES } from './support/tables.js';

const CELLS = {
  id: (row) => 501 + row,
  long: (row) => `176450000000000010${row}`,
  code: (row) => `c${row}`,
  real: (row) => row + 0.5,
  row: (row) => row + 1,
  float: (row) => `${501 + 7 * row}.0`,
  whole: (row) => [35, 4400, 89, 120][row],
  ean: (row) => 4006381333931 + 7919 * row,
  twice: (row) => 1 + (row >> 1),
  date: (row) => `2024-01-1${row}`,
  word: (row) => ['Steel kettle', 'Lamp', 'Bread knife', 'Tent'][row],
  class: (row) => ['red', 'blue'][row % 2],
  prose: (row) => SENTENCES[row],
};

function tableOf(shape) {
  const columns = shape.split(',').map((column) => column.split(':'));
  return `${columns.map(([heading]) => heading)}\n${linesOf((_, row) => columns.map(([, cells]) => CELLS[cells](row)))}`;
}

for (const [shape, kind, idColumn, columns] of [
  ['text:prose,label:class,id:id', 'records', 'id', 'text,label'],
  ['review:prose,ReviewID:id', 'documents', 'ReviewID', 'review'],
  ['category:class,text:prose,uuid:code', 'records', 'uuid', 'category,text,uuid'],
  [':id,id:id,text:prose', 'documents', 'id', 'text'],
  ['x:real,y:real,id:id', 'vectors', 'id', 'x,y'],
  ['cell:code,x:real,y:real', 'vectors', 'cell', 'x,y'],
  ['ProductID:id,width:real,height:real', 'vectors', 'ProductID', 'width,height'],
  ['OrderNo:float,width:real,height:real', 'vectors', 'OrderNo', 'width,height'],
  ['Mach number:real,paid:real', 'vectors', null, 'Mach number,paid'],
  ['post:long,e0:real,e1:real', 'vectors', 'post', 'e0,e1'],
  ['id:id,caption:prose,x:real,y:real', 'records', 'id', 'caption,x,y'],
  ['id:code,description:prose,price:real,stock:id', 'records', 'id', 'description,price,stock'],
  ['id:id,name:word,town:class', 'records', 'id', 'name,town'],
  ['name:word,postcode:whole', 'records', 'name', 'name,postcode'],
  ['name:word,Preis:whole', 'records', 'name', 'name,Preis'],
  ['Preis:real,Farbe:class,Ware:word', 'records', 'Ware', 'Preis,Farbe,Ware'],
  ['Ware:word,品番:code,Farbe:class', 'records', '品番', 'Ware,品番,Farbe'],
  ['Ware:word,Strichcode:ean', 'records', 'Strichcode', 'Ware,Strichcode'],
  ['No.:row,SKU:id,name:word', 'records', 'SKU', 'No.,SKU,name'],
  ['day:date,kind:class,amount:whole', 'records', null, 'day,kind,amount'],
  ['row:twice,cabin:class', 'records', null, 'row,cabin'],
  ['row:row,cabin:class,day:date', 'records', 'row', 'cabin,day'],
  ['id:id,born:date', 'records', 'id', 'born'],
  ['Société:word', 'documents', 'Société', 'Société'],
]) {
  test(`takes ${columns} from ${shape}`, async () => {
    const { set, tables } = await readOne('t.csv', tableOf(shape));
    assert.deepEqual([Object.keys(set), tables[0].idColumn, tables[0].columns.join()], [[kind], idColumn, columns]);
    // A page hands the same choice back.
    const again = await readOne('t.csv', tableOf(shape), { idColumn: idColumn ?? false, columns: tables[0].columns });
    assert.deepEqual([again.set, again.tables], [set, tables]);
  });
}

test('ids of 19 digits keep every digit', async () => {
  const ids = [0, 1, 2, 3].map(CELLS.long);
  assert.deepEqual(
    (
      await readOne(
        't.csv',
        linesOf((_, row) => `${ids[row]},0.5,${row}`),
      )
    ).names,
    ids,
  );
  assert.deepEqual(
    (
      await readOne(
        't.jsonl',
        linesOf((text, row) => `{"id":${ids[row]},"text":"${text}"}`),
      )
    ).names,
    ids,
  );
});

const SHOP = 'sku,name,note,price,stock\na1,Kettle,steel,12.5,3\na2,Lamp,brass,30,4';

test('the chosen columns decide the kind', async () => {
  const read = async (options) => (await readOne('t.csv', SHOP, options)).set;
  assert.deepEqual(await read({ columns: ['NOTE'] }), { documents: ['steel', 'brass'] });
  assert.deepEqual(rowsOf((await read({ columns: ['stock', 'price'] })).vectors).flat(), [3, 12.5, 4, 30]);
  assert.deepEqual((await read({ columns: ['name', 'price'] })).records[1], { name: 'Lamp', price: '30' });
  assert.deepEqual((await read({ columns: ['name', 'note'], as: 'documents' })).documents[0], 'Kettle\nsteel');
  const graph = await readOne('t.csv', SHOP, { columns: ['note', 'name', 'stock'], as: 'graph' });
  assert.deepEqual(
    [graph.names, graph.set.graph.edges[1]],
    [
      ['steel', 'Kettle', 'brass', 'Lamp'],
      [2, 3, 4],
    ],
  );
});

test('the chosen id gives the names and is not matched on', async () => {
  const { names, set } = await readOne('t.csv', SHOP, { idColumn: 'sku', as: 'records' });
  assert.deepEqual(
    [names, Object.keys(set.records[0])],
    [
      ['a1', 'a2'],
      ['name', 'note', 'price', 'stock'],
    ],
  );
  const bare = await readOne('t.csv', '7,1,2\n8,3,4', { idColumn: 'column 1' });
  assert.deepEqual(
    [bare.names, rowsOf(bare.set.vectors).flat()],
    [
      ['7', '8'],
      [1, 2, 3, 4],
    ],
  );
  const unnamed = await readOne('t.csv', 'id,x,y\n7,1,2\n8,3,4', { idColumn: false });
  assert.deepEqual([unnamed.names, placesOf(unnamed)], [['item 1', 'item 2'], ['column "id"']]);
});

test('says what there was to choose from', async () => {
  const rows = Array.from({ length: 7 }, (_, row) => [`${row}`, 'long '.repeat(50), 'a', 'b', 'c']);
  const { tables } = await readOne('t.csv', ['id,text,tag,tag,', ...rows].join('\n'));
  const preview = rows.slice(0, 5).map((cells) => cells.map((cell) => cell.slice(0, 200)));
  const headings = ['id', 'text', 'tag', 'tag (2)', 'column 5'];
  assert.deepEqual(tables, [{ name: 't.csv', headings, idColumn: 'id', columns: headings.slice(1), preview }]);
  assert.equal('tables' in (await readOne('t.txt', 'A note')), false);
});

test('refuses a choice that cannot be met', async () => {
  await assert.rejects(readOne('t.csv', SHOP, { idColumn: 'ref' }), {
    code: 'invalid-option',
    message: /"ref".*"sku", "name"/,
  });
  for (const [options, text] of [
    [{ columns: [] }, 'options.columns'],
    [{ columns: 'name' }, 'options.columns'],
    [{ idColumn: true }, 'options.idColumn'],
    [{ column: 'name', columns: ['name'] }, 'options.column'],
  ]) {
    await assert.rejects(readOne('t.csv', SHOP, options), refusal('invalid-option', text));
  }
});

test('a list of one column is named by its own cells, with or without a heading', async () => {
  const names = ['Hugo Nettles', 'Mira Garnock', 'Thorne, Clara', 'Oscar Loxley'];
  for (const heading of ['Kunde\n', 'Full Name\n', 'Nom du client\n', 'id\n', '']) {
    const list = await readOne('t.csv', heading + names.join('\n'));
    assert.deepEqual([list.set, list.names], [{ documents: names }, names], heading);
  }
  const phones = ['632 856 420', '632 053 995', '632 111 207'];
  const { set } = await readOne('t.csv', ['Telefon', ...phones].join('\n'));
  assert.deepEqual(
    set.records,
    phones.map((Telefon) => ({ Telefon })),
  );
});

test('says so when the heading of a lone column could be its first item', async () => {
  const towns = ['Corrow', 'Harn', 'Tolvey'];
  const readUnder = (top, cells, options) => readOne('t.csv', [top, ...cells].join('\n'), options);
  const { names, skipped } = await readUnder('Elsby', towns);
  assert.deepEqual(names, towns);
  assert.equal(skipped.length, 1);
  assert.match(skipped[0].message, /taken for a heading: "Elsby"\. If it is an item, put a heading above it/);

  for (const [top, cells, options] of [
    ['Name', towns],
    ['ort', towns],
    ['Ort', towns, { columns: ['Ort'] }],
    ['Kunde', ['Hugo Nettles', 'Mira Garnock']],
    ['telefon', ['632 856 420', '632 053 995']],
    ['城市', ['632 856 420', '632 053 995']],
  ]) {
    assert.deepEqual((await readUnder(top, cells, options)).skipped, [], top);
  }
});

test('two tables become records when that pairs their columns', async () => {
  for (const [first, second, expected] of [
    ['id:id,name:word', 'id:id,name:word,town:class', [true, false]],
    ['id:id,phone:ean,minutes:whole', 'id:id,name:word,phone:ean', [true, false]],
    ['id:id,height:real,weight:whole', 'id:id,weight:real,age:row', [true, true]],
    ['id:id,height:real,weight:whole', 'id:id,Gewicht:whole,Alter:row', [true, true]],
    ['ean:ean,text:prose', 'gtin:ean,text:prose', [true, true]],
    ['id:ean,text:prose', 'id:ean,text:prose', [false, false]],
    ['cell:code,x:real,y:whole', 'cell:code,x:whole,y:real', [false, false]],
  ]) {
    const [a, b] = await Promise.all([first, second].map((shape) => readOne('t.csv', tableOf(shape))));
    assert.deepEqual([needsRecords(a, b), needsRecords(b, a)], expected, `${first} and ${second}`);
  }
});

const wideTable = (width, heading, cell) =>
  [range(width).map(heading), ...range(30).map((row) => range(width).map((column) => cell(row * width + column)))].join(
    '\n',
  );
const numbered = (column) => `q${column + 1}`;
const rating = (at) => 1 + ((at * at + (at >> 3)) % 5);
const real = (at) => Math.sin(at).toFixed(3);

for (const [what, width, heading, cell, areFacts] of [
  ['ratings', 20, numbered, rating, true],
  ['a few ratings', 6, numbered, rating, true],
  ['half stars on both sides of zero', 20, numbered, (at) => (rating(at) - 3) / 2, true],
  ['counts', 120, numbered, (at) => (at * at) % 997, true],
  ['measurements', 16, (column) => `${'abcdefghijklmnop'[column]} level`, real, true],
  ['an embedding', 20, numbered, real, false],
  ['an embedding in bytes', 20, numbered, (at) => Math.round(127 * real(at)), false],
  ['more counts than records hold', 300, numbered, rating, false],
]) {
  test(`takes ${what} for ${areFacts ? 'columns of records' : 'one vector'}`, async () => {
    const text = wideTable(width, heading, cell);
    const [read, { set }] = await Promise.all([readOne('t.csv', text), readOne('t.csv', text, { as: 'records' })]);
    assert.deepEqual([needsRecords(read, read), Object.keys(set.records[0]).length], [areFacts, areFacts ? width : 1]);
  });
}

test('ratings stay vectors under other headings, unless that would lose many rows', async () => {
  const headings = [numbered, (column) => `item${column}`];
  const [own, other] = await Promise.all(headings.map((heading) => readOne('t.csv', wideTable(20, heading, rating))));
  assert.deepEqual([Object.keys(own.set), needsRecords(own, other)], [['vectors'], false]);
  const gappy = await readOne(
    't.csv',
    wideTable(20, numbered, (at) => (at % 17 === 3 ? '' : rating(at))),
  );
  assert.deepEqual([gappy.set.records.length, gappy.skipped], [30, []]);
});
