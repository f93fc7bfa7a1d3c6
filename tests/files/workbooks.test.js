import assert from 'node:assert/strict';
import { test } from 'node:test';
import { codesOf, zipOf } from './support/make.js';
import { placesOf, readOne, rowsOf, SENTENCES, xlsxOf } from './support/tables.js';

const POINTS = [
  ['name', 'x', 'y'],
  ['p', { stored: '1.1000000000000001' }, 2],
  ['q', 1.234, -4e-7],
  ['r', 0, 1],
];
const BOOK = xlsxOf({
  'Hidden lists': POINTS,
  Cover: [['Harbour notes']],
  Chart: null,
  Notes: [
    [],
    [null, 'Spring term'],
    [null, 'id', 'text'],
    ...SENTENCES.map((text, row) => [null, row + 7, `${text} & <more>`]),
  ],
  Points: POINTS,
});

test('reads the first sheet that shows a table, and names the others', async () => {
  const result = await readOne('t.xlsx', BOOK);
  assert.deepEqual([result.set.documents[0], result.names], [`${SENTENCES[0]} & <more>`, ['7', '8', '9', '10']]);
  assert.deepEqual(placesOf(result), ['row 2', 'sheet "Hidden lists"', 'sheet "Cover"', 'sheet "Points"']);
  const [{ sheet, sheets }] = result.tables;
  assert.deepEqual([sheet, sheets], ['Notes', ['Hidden lists', 'Cover', 'Chart', 'Notes', 'Points']]);
});

test('reads the sheet that is asked for', async () => {
  const result = await readOne('t.xlsx', BOOK, { sheet: 'points' });
  assert.deepEqual([rowsOf(result.set.vectors).flat(), codesOf(result)], [[1.1, 2, 1.234, -4e-7, 0, 1], {}]);
  await assert.rejects(readOne('t.xlsx', BOOK, { sheet: 'Sums' }), {
    code: 'invalid-option',
    message: /"Notes", "Points"/,
  });
});

test('gives long ids, dates and ticks as text', async () => {
  const id = '1764500000000000101';
  const rows = [
    ['id', 'code', 'day', 'sold'],
    [{ stored: id }, '007', { stored: 45292, style: 1 }, true],
  ];
  const { set, names } = await readOne('t.xlsx', xlsxOf({ Sales: rows }), { as: 'records' });
  assert.deepEqual([names, set.records], [[id], [{ code: '007', day: '2024-01-01', sold: 'TRUE' }]]);
});

test('says why a workbook cannot be read', async () => {
  await assert.rejects(readOne('t.xlsx', Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0)), { code: 'encrypted' });
  await assert.rejects(readOne('t.xlsx', zipOf({ 'a.txt': 'a' })), { code: 'unreadable', message: /not an Excel/ });
  await assert.rejects(readOne('t.xlsx', xlsxOf({ Blank: [] })), { code: 'empty' });
});
