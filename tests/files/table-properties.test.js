// What programs write is read back equal, and nothing makes a reader fail without a coded error.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CksError } from 'convex-kernelized-sorting';
import fc from 'fast-check';
import { npyOf, readOne, rowsOf, xlsxOf } from './support/tables.js';

const SETTINGS = { seed: Number(process.env.SEED ?? 13), numRuns: Number(process.env.RUNS ?? 100) };
const check = (...property) => fc.assert(fc.asyncProperty(...property), SETTINGS);

/** Quotes a cell only if it must, as spreadsheets and pandas do. */
function minimal(delimiter, mark, end) {
  const write = (cell) => {
    const text = typeof cell === 'number' ? String(cell).replace('.', mark) : cell;
    return text.includes(delimiter) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return (rows) => rows.map((cells) => cells.map(write).join(delimiter) + end).join('');
}

/** Quotes all text, and names the rows by the first column. */
function asR(delimiter, mark, escaped, hasCorner) {
  const write = (cell) =>
    typeof cell === 'number' ? String(cell).replace('.', mark) : `"${cell.replaceAll('"', escaped)}"`;
  return ([[, ...header], ...rows]) =>
    [hasCorner ? ['', ...header] : header, ...rows].map((cells) => `${cells.map(write).join(delimiter)}\n`).join('');
}

const asObjects = ([header, ...rows]) =>
  rows.map((cells) => Object.fromEntries(header.map((key, at) => [key, cells[at]])));

const WRITERS = {
  'a spreadsheet': ['t.csv', (rows) => `\ufeff${minimal(',', '.', '\r\n')(rows)}`],
  'a European spreadsheet': ['t.csv', minimal(';', ',', '\r\n')],
  "a spreadsheet's Unicode text": [
    't.txt',
    (rows) => Buffer.from(`\ufeff${minimal('\t', '.', '\r\n')(rows)}`, 'utf16le'),
  ],
  'a workbook': ['t.xlsx', (rows) => xlsxOf({ Sheet1: rows })],
  'pandas, with its index': [
    't.csv',
    (rows) => minimal(',', '.', '\n')(rows.map((cells, at) => [at ? at - 1 : '', ...cells])),
  ],
  'pandas, with tabs': ['t.tsv', minimal('\t', '.', '\n')],
  'pandas, as JSON lines': [
    't.jsonl',
    (rows) =>
      asObjects(rows)
        .map((row) => JSON.stringify(row))
        .join('\n'),
  ],
  "R's write.csv": ['t.csv', asR(',', '.', '""', true)],
  "R's write.csv2": ['t.csv', asR(';', ',', '""', true)],
  "R's write.table": ['t.txt', asR(' ', '.', '\\"', false)],
};

const piece = fc.constantFrom(
  'net',
  'Tür',
  '港',
  '😀',
  '7',
  '0.5',
  ' ',
  ' ',
  ',',
  ', ',
  ';',
  '\t',
  '\n',
  '"',
  "'",
  '|',
  '#',
  '=',
);
const text = fc.array(piece, { maxLength: 12 }).map((pieces) => `${pieces.join('')}x`.trim());
const number = fc.oneof(
  fc.integer({ min: -5000, max: 5000 }),
  fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 1000),
  fc.double({ min: -1e12, max: 1e12, noNaN: true }).map((value) => value + 0),
);
const idOf = fc.constantFrom(
  (row) => `r${row}`,
  (row) => String(row + 1),
  (row) => `17645000000000001${row + 10}`,
);
const grid = (cell, least, most) =>
  fc
    .integer({ min: least, max: most })
    .chain((width) => fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 2, maxLength: 8 }));

for (const [writer, [name, write]] of Object.entries(WRITERS)) {
  async function roundTrip(headings, rows, id, options) {
    const header = ['id', ...headings.slice(0, rows[0].length)];
    const { set, names } = await readOne(
      name,
      write([header, ...rows.map((cells, row) => [id(row), ...cells])]),
      options,
    );
    assert.deepEqual(
      names,
      rows.map((_, row) => id(row)),
    );
    return set;
  }

  test(`documents survive ${writer}`, () =>
    check(grid(text, 1, 1), idOf, async (rows, id) => {
      assert.deepEqual(await roundTrip(['text'], rows, id), { documents: rows.flat() });
    }));

  test(`vectors survive ${writer}`, () =>
    check(grid(number, 2, 5), idOf, async (rows, id) => {
      assert.deepEqual(rowsOf((await roundTrip(['a', 'b', 'c', 'd', 'e'], rows, id)).vectors), rows);
    }));

  test(`records survive ${writer}`, () =>
    check(grid(text, 2, 4), idOf, async (rows, id) => {
      const headings = ['firm', 'town', 'trade', 'note'].slice(0, rows[0].length);
      assert.deepEqual(await roundTrip(headings, rows, id, { as: 'records' }), {
        records: asObjects([headings, ...rows]),
      });
    }));
}

const SAMPLES = {
  't.csv': 'Title\nid,text,x\n1,"a, b",0.5\n2,c,"[1,2]"\nTotal,,3\n',
  't.tsv': 'source\ttarget\tweight\np\tq\t1,5\n',
  't.txt': '"x" "y"\n"p" 1 2\n"q" 3 4\n',
  't.jsonl': '{"id":1,"text":"a","e":[1.5,2]}\n{"id":2,"b":{"c":true}}\n',
  't.vec': '2 2\np 1 2\nq 3 4\n',
  't.mtx': '%%MatrixMarket matrix coordinate real symmetric\n2 2 2\n1 1 1\n2 1 3\n',
  't.po': 'msgid "a"\nmsgstr "b"\n',
  't.npy': npyOf('<f4', [2, 2], [1, 2, 3, 4]),
  't.xlsx': xlsxOf({
    Sheet1: [
      ['x', 'y'],
      [1, 2],
    ],
  }),
};
/** These are parsed by libraries whose own complaints are passed on. Elsewhere that code would hide a bug of ours. */
const MAY_BE_DAMAGED = ['t.npy', 't.xlsx'];

for (const [name, sample] of Object.entries(SAMPLES)) {
  const bytes = Buffer.from(sample);
  const inserted = fc.oneof(
    fc.uint8Array({ maxLength: 2 }),
    piece.map((each) => Buffer.from(each)),
  );
  const edits = fc.array(fc.tuple(fc.nat(bytes.length), fc.nat(12), inserted), { maxLength: 5 });
  const edit = (data, [at, length, added]) => Buffer.concat([data.subarray(0, at), added, data.subarray(at + length)]);
  const data = fc.oneof(
    fc.uint8Array(),
    fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join('')),
    { weight: 4, arbitrary: edits.map((list) => list.reduce(edit, bytes)) },
  );
  const as = fc.constantFrom(undefined, undefined, 'documents', 'vectors', 'records', 'graph', 'kernel');

  test(`any bytes named ${name} give a set or a coded error`, () =>
    check(data, as, (file, kind) =>
      readOne(name, file, { as: kind }).then(
        ({ set, names }) => {
          const [items] = Object.values(set);
          assert.equal(new Set(names).size, items.length ?? items.rows ?? items.nodes);
          assert.ok(names.length > 0 && (items.data ?? []).every(Number.isFinite));
        },
        (error) => {
          assert.ok(error instanceof CksError, error);
          assert.ok(error.code !== 'unreadable' || MAY_BE_DAMAGED.includes(name), error);
        },
      ),
    ));
}
