import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatPairs, formatWorkbook, parsePairs } from 'convex-kernelized-sorting/files';
import { csvParseRows } from 'd3-dsv';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import writeWorkbook from 'write-excel-file/universal';
import { refusal } from '../web/support/checks.js';

const NAMES = { a: ['0007', '1.10', '=1+1', 'lone'], b: ["'=2", '_x0041_', '<b> & \u0001', 'spare'] };
const RESULT = { pairs: [0, 1, 2].map((a) => ({ a, b: 2 - a, confidence: 0.75 })) };

const parse = (bytes, names = NAMES) => parsePairs(new Blob([bytes]), names);
const sheetsOf = (bytes) => readWorkbook(new Blob([bytes]), { trim: false });
const saved = (sheets) => writeWorkbook(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBlob();

test('names are text cells and never formulas, and the pairs come back', async () => {
  const bytes = await formatWorkbook(RESULT, NAMES);
  const [{ data }] = await sheetsOf(bytes);
  assert.deepEqual(data, [
    ['a', 'b', 'confidence'],
    ['0007', NAMES.b[2], 0.75],
    ['1.10', '_x0041_', 0.75],
    ['=1+1', "'=2", 0.75],
    ['lone', null, null],
    [null, 'spare', null],
  ]);
  assert.doesNotMatch(strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']), /<f[ >]/);
  const known = [
    [0, 2],
    [1, 1],
    [2, 0],
    [3, null],
    [null, 3],
  ];
  assert.deepEqual(await parse(bytes), { known, forbidden: [], unplaced: [] });
});

test('any names survive', async () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('_x000D_', '\r\n', '\ufffd', '\t', '_x005F'),
  );
  const name = fc.array(unit, { maxLength: 4 }).map((parts) => parts.join(''));
  const survives = async (texts) => {
    const names = { a: texts.map((text, k) => `${text}#${k}`), b: texts.map((text, k) => `${k}#${text}`) };
    const { known } = await parse(await formatWorkbook({ pairs: texts.map((_, k) => ({ a: k, b: k })) }, names), names);
    assert.deepEqual(
      known,
      texts.map((_, k) => [k, k]),
    );
  };
  await fc.assert(fc.asyncProperty(fc.array(name, { minLength: 10, maxLength: 20 }), survives), {
    seed: 1,
    numRuns: 20,
  });
});

test('decisions are read in place of the pairs, even if there are none', async () => {
  for (const decisions of [
    {
      known: [
        [0, 2],
        [3, null],
      ],
      forbidden: [[1, 1]],
    },
    { known: [], forbidden: [] },
  ]) {
    assert.deepEqual(await parse(await formatWorkbook(RESULT, NAMES, { decisions })), { ...decisions, unplaced: [] });
  }
});

test("reads a person's own workbook, and says what is wrong with others", async () => {
  const own = await saved({
    Notes: [['Checked in May']],
    Sheet2: [['Title'], ['B', 'note', 'A'], ['spare', 'x', 'lone'], ['spare', '', 7]],
  });
  const { known, unplaced } = await parse(own);
  assert.deepEqual([known, unplaced.map(({ row }) => row)], [[[3, 3]], [4]]);

  const refuses = async (sheets, phrase) =>
    assert.rejects(parse(await saved(sheets)), refusal('invalid-input', phrase));
  await refuses({ pairs: [['x', 'y']] }, 'no header row');
  await refuses(
    {
      pairs: [['a', 'b']],
      about: [
        ['format', 'version'],
        ['cks-pairs', 2],
      ],
    },
    'version "2"',
  );
  await refuses(
    {
      decisions: [
        ['a', 'b', 'decision'],
        ['lone', 'spare', 'maybe'],
      ],
    },
    'row 2',
  );
  await assert.rejects(parse((await formatWorkbook(RESULT, NAMES)).subarray(0, 200)), refusal('unreadable'));
  await assert.rejects(formatWorkbook({ pairs: [] }, { a: ['x'.repeat(40_000)], b: [] }), refusal('too-large', 'CSV'));
});

test("the joined table has both sides' columns, and is still a table of pairs", async () => {
  const names = { a: ['1', '2'], b: ['x', 'y'] };
  const sets = {
    a: {
      records: [
        { name: '=cmd()', code: '007', change: -2.5 },
        { name: 'Lamp', sold: true, change: Number.NaN },
      ],
    },
    b: { records: [{ name: 'Kettle' }, { name: '-1+2' }] },
  };
  const result = { pairs: [{ a: 0, b: 1, confidence: 0.5 }] };
  const header = ['a', 'b', 'confidence', 'a.name', 'a.code', 'a.change', 'a.sold', 'b.name'];
  const csv = await formatPairs(result, names, { sets });
  assert.deepEqual(csvParseRows(csv), [
    header,
    ['1', 'y', '0.5000', "'=cmd()", '007', '-2.5', '', "'-1+2"],
    ['2', '', '', 'Lamp', '', '', 'true', ''],
    ['', 'x', '', '', '', '', '', 'Kettle'],
  ]);
  const bytes = await formatWorkbook(result, names, { sets });
  const [{ data }] = await sheetsOf(bytes);
  assert.deepEqual(data.slice(0, 2), [header, ['1', 'y', 0.5, '=cmd()', '007', -2.5, null, '-1+2']]);
  for (const file of [csv, bytes])
    assert.deepEqual((await parse(file, names)).known, [
      [0, 1],
      [1, null],
      [null, 0],
    ]);
  await assert.rejects(formatPairs(result, NAMES, { sets }), refusal('invalid-option', 'options.sets.a'));
});

test('amounts are numbers, and codes stay text', async () => {
  const cells = {
    price: ['12.50', '1200'],
    sum: ['-$1,200.50', 'n/a'],
    Preis: ['1.234,50 €', '3,20 €'],
    postcode: ['00501', '90210'],
    ean: ['4006381333931', '4006381333948'],
    phone: ['+4416326220', '+4416327590'],
    unclear: ['1.200', '3.450'],
  };
  const columns = { a: Object.entries(cells).map(([heading, cells]) => ({ heading, cells })) };
  const [{ data }] = await sheetsOf(await formatWorkbook({ pairs: [] }, { a: ['p', 'q'], b: [] }, { columns }));
  assert.deepEqual(data[1].slice(3), [12.5, -1200.5, 1234.5, '00501', '4006381333931', '+4416326220', '1.200']);
  assert.equal(data[2][4], 'n/a');
});

test('an unreliable result is marked in every row', async () => {
  const [{ data }] = await sheetsOf(await formatWorkbook({ ...RESULT, reliable: false }, NAMES));
  assert.ok(data.slice(1).every((row) => /^Unreliable/.test(row[3])));
});

test('partners that were corrected on the sheet of pairs are decisions', async () => {
  const names = { a: ['p', 'q', 'r'], b: ['z', 'y', 'x'] };
  const sheets = await sheetsOf(await formatWorkbook(RESULT, names, { decisions: { known: [[0, 2]] } }));
  const [, , second, third] = sheets[0].data;
  [second[1], third[1]] = [third[1], second[1]];
  const { known } = await parse(await saved(Object.fromEntries(sheets.map(({ sheet, data }) => [sheet, data]))), names);
  assert.deepEqual(known.map(String).sort(), ['0,2', '1,0', '2,1']);
});

test('a rejected pair is never taken for a known one, however its table was saved again', async () => {
  const names = { a: ['p', 'q', 'r'], b: ['z', 'y', 'x'] };
  const decisions = { known: [[1, 1]], forbidden: [[0, 2]] };
  const [, sheet] = await sheetsOf(await formatWorkbook(RESULT, names, { decisions }));
  const typed = csvParseRows('a,b,Decision\np,x,Rejected\nq,y,confirmed\nr,z,');
  const asCsv = (rows) => rows.join('\n');
  for (const [route, file] of Object.entries({
    'CSV as a workbook': await saved({ Sheet1: csvParseRows(await formatPairs(RESULT, names, { decisions })) }),
    'the sheet of decisions as CSV': asCsv(sheet.data),
    'CSV without its empty column': asCsv(typed),
    'a column added to the sheet of pairs': await saved({
      pairs: typed,
      original: typed.map((row) => row.slice(0, 2)),
    }),
  })) {
    const marked = await parsePairs(new Blob([file]), names, { decisionsOnly: true });
    assert.deepEqual(marked, { ...decisions, unplaced: [] }, route);
    // Where the column is a person's own, the row without a mark is as known as in any other table.
    const known = /column/.test(route) ? [...decisions.known, [2, 0]] : decisions.known;
    assert.deepEqual(await parse(file, names), { ...marked, known }, route);
  }
});

test("a person's own column of decisions loses no row, whatever its words", async () => {
  const names = { a: ['p', 'q', 'r', 's'], b: ['w', 'x', 'y', 'z'] };
  const rows = csvParseRows('a,b,decision\np,w,see Monday\nq,x,confirmed\nr,y,\ns,z,Reject: too big\ns,z,');
  const original = csvParseRows('a,b\np,y\nq,x\nr,z\ns,w');
  for (const file of [rows.join('\n'), await saved({ Sheet1: rows }), await saved({ pairs: rows, original })]) {
    const { known, ...rest } = await parse(file, names);
    assert.deepEqual([known.map(String).sort(), rest], [['0,0', '1,1', '2,2'], { forbidden: [[3, 3]], unplaced: [] }]);
  }
});
