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

async function shown(cells, options) {
  const book = xlsxOf({ Sheet1: [['id', 'value'], ...cells.map((cell, row) => [`r${row}`, cell])] }, options);
  return (await readOne('t.xlsx', book, { as: 'records' })).set.records.map(({ value }) => value);
}

test('gives every minute of the day as it was typed', async () => {
  const minutes = Array.from({ length: 1440 }, (_, minute) => minute);
  const cells = minutes.map((minute) => ({ stored: (minute / 1440).toPrecision(15), style: 2 }));
  const times = minutes.map((minute) => new Date(60_000 * minute).toJSON().slice(11, 19));
  assert.deepEqual(await shown(cells, { formats: ['hh:mm'] }), times);
});

test('gives codes, dates and durations as the sheet shows them, and amounts unrounded', async () => {
  const cases = [
    ['00000', 501, '00501'],
    ['"INV-"0000', 7, 'INV-0007'],
    ['yyyymmdd', 45322, '2024-01-31'],
    ['d mmm yy h:mm', 45322.378472222219, '2024-01-31 09:05:00'],
    ['mm:ss.00', 83.45 / 86_400, '00:01:23.450'],
    ['[h]:mm', 1.5, '36:00'],
    ['#,##0.00 "€"', 1234.567, '1234.567'],
  ];
  const cells = cases.map(([, stored], at) => ({ stored, style: at + 2 }));
  assert.deepEqual(
    await shown(cells, { formats: cases.map(([format]) => format) }),
    cases.map(([, , text]) => text),
  );
  for (const flag of ['1', 'true']) {
    assert.deepEqual(await shown([{ stored: 43860, style: 1 }], { settings: `<workbookPr date1904="${flag}"/>` }), [
      '2024-01-31',
    ]);
  }
});

const text = (value) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;

test('reads cells that do not say where they are, and ISO dates in any time zone', async (t) => {
  const zone = process.env.TZ ?? 'UTC';
  t.after(() => Object.assign(process.env, { TZ: zone }));
  process.env.TZ = 'Europe/Berlin';
  const row = (name, date) => `<row>${text(name)}<c/><c t="d"><v>${date}</v></c></row>`;
  const header = `<row>${['name', 'note', 'when'].map(text).join('')}</row>`;
  const book = xlsxOf({
    Days: `<sheetData>${header}${row('Ann', '2024-01-31T00:00:00')}${row('Bo', '2024-01-31T09:05:00.000Z')}</sheetData>`,
    Times: `<sheetData>${header}${row('Cy', '09:05:00.25')}</sheetData>`,
  });
  const read = async (sheet) => (await readOne('t.xlsx', book, { sheet })).set.records.map(({ when }) => when);
  assert.deepEqual([await read(), await read('Times')], [['2024-01-31', '2024-01-31 09:05:00'], ['09:05:00.25']]);
});

test('leaves out hidden rows and columns, and names them', async () => {
  const rows = ['name,our margin,town', 'Ann,40%,Elsby', 'Old,9%,Corrow', 'Bo,35%,Ashwick'].map(
    (line, at) => `<row${at === 2 ? ' hidden="1"' : ''}>${line.split(',').map(text).join('')}</row>`,
  );
  const book = xlsxOf({
    Sheet1: `<cols><col min="2" max="2" hidden="true"/></cols><sheetData>${rows.join('')}</sheetData>`,
  });
  const { skipped, ...result } = await readOne('t.xlsx', book);
  assert.deepEqual(result.names, ['Ann', 'Bo']);
  assert.doesNotMatch(JSON.stringify(result), /margin|%|Old/);
  assert.deepEqual(codesOf({ skipped }), { 't.xlsx: row 3': 'hidden', 't.xlsx: column "our margin"': 'hidden' });
});
