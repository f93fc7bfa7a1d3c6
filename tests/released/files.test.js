// What ddd1fce promised of the readers and the command, and the files that it wrote.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatPairs, parsePairs, readSet } from 'convex-kernelized-sorting/files';
import { csvParse } from 'd3-dsv';
import { assertRan, run } from '../cli/command.js';
import { codesOf, filesOf, folderOf, pdfOf } from '../files/support/make.js';
import { assertHasShape, readFixture } from './fixtures.js';
import { NAMES, TABLES } from './inputs.js';

const WHOLE_TABLE = { known: ['0-3', '1-0', '2-null', '3-1', '4-2', '5-4'], forbidden: [], unplaced: [] };

const STORED_PAIRS = {
  'pairs.csv': WHOLE_TABLE,
  'pairs.json': WHOLE_TABLE,
  'pairs-with-decisions.json': { known: ['3-0', '5-null'], forbidden: ['0-3'], unplaced: [] },
};

const spell = (pairs) => pairs.map(([a, b]) => `${a}-${b}`);

function succeed(folder, line) {
  const { status, stdout, stderr } = run(folder, line.split(' '));
  assertRan({ status, stderr });
  return stdout;
}

for (const [name, expected] of Object.entries(STORED_PAIRS)) {
  test(`parsePairs and --known read the released ${name}`, async (context) => {
    const { known, forbidden, unplaced } = await parsePairs(new Blob([readFixture(name)]), NAMES);
    assert.deepEqual({ known: spell(known), forbidden: spell(forbidden), unplaced }, expected);

    const folder = await folderOf(context, { ...TABLES, [name]: readFixture(name) });
    const { pairs } = JSON.parse(succeed(folder, `match a.csv b.csv --json --known ${name}`));
    for (const [a, b] of known) assert.equal(pairs[a].b, NAMES.b[b] ?? null);
    for (const [a, b] of forbidden) assert.notEqual(pairs[a].b, NAMES.b[b]);
  });
}

test('formatPairs writes the released files again, byte for byte', async () => {
  const { pairs, reliable, report } = JSON.parse(readFixture('pairs.json'));
  const indexed = pairs.map((pair) => ({ ...pair, a: NAMES.a.indexOf(pair.a), b: NAMES.b.indexOf(pair.b) }));
  const result = { pairs: indexed.filter(({ b }) => b >= 0), reliable, report };
  assert.equal(await formatPairs(result, NAMES), readFixture('pairs.csv'));
  assert.equal(await formatPairs(result, NAMES, { format: 'json' }), readFixture('pairs.json'));
});

test('the command writes pairs in the released formats', async (context) => {
  const folder = await folderOf(context, TABLES);
  const known = '--known pairs.csv';
  const withKnown = await folderOf(context, { ...TABLES, 'pairs.csv': readFixture('pairs.csv') });
  const certain = readFixture('pairs.csv').replace(/0\.\d{4}/g, '1.0000');
  assert.equal(succeed(withKnown, `match a.csv b.csv ${known}`), certain);

  const written = JSON.parse(succeed(folder, 'match a.csv b.csv --json --min-confidence 0'));
  const { pairs, ...released } = JSON.parse(readFixture('pairs.json'));
  assertHasShape(written, released);
  assertHasShape(
    written.pairs.filter(({ b }) => b !== null),
    pairs,
  );
  assert.deepEqual([written.format, written.version], ['cks-pairs', 1]);
});

test('the command writes layouts in the released formats', async (context) => {
  const folder = await folderOf(context, TABLES);
  const withoutPlaces = (text) => text.replace(/,\d,\d$/gm, ',0,0');
  assert.equal(withoutPlaces(succeed(folder, 'layout a.csv')), withoutPlaces(readFixture('layout.csv')));

  const written = JSON.parse(succeed(folder, 'layout a.csv --json'));
  assertHasShape(written, JSON.parse(readFixture('layout.json')));
  assert.deepEqual([written.format, written.version], ['cks-layout', 1]);
  assert.deepEqual(
    written.positions.map(({ name }) => name),
    NAMES.a,
  );
});

const TEXTS = { 't.txt': 'one two\n\ntwo three\n\nthree four five\n', 't.csv': 'x,y\none two,a b\ntwo three,b c\n' };

for (const [line, rows] of Object.entries({
  'match a.csv b.csv --as vectors --method cks --tolerance 0.1 --max-iterations 9 --seed 1 --threads 1 --min-confidence 0': 6,
  'match a.csv t.txt --as-a vectors --as-b documents --split paragraph --no-hints --min-confidence 0': 6,
  'match t.csv t.csv --column y --method length --min-confidence 0': 2,
  'layout a.csv --as vectors --grid 2x4 --method ks --seed 1 --threads 1': 6,
  'layout t.txt --split line --method cks': 3,
  'layout t.csv --column x --method auto': 2,
})) {
  test(`cks ${line}`, async (context) => {
    assert.equal(csvParse(succeed(await folderOf(context, { ...TABLES, ...TEXTS }), line)).length, rows);
  });
}

test('the command offers the released choices, and exits with 1 on a refusal', () => {
  const help = succeed('.', 'match --help');
  const choices = 'documents images vectors kernel distances line paragraph auto cks ks ks-p lsom manifold cca length';
  for (const choice of choices.split(' ')) assert.ok(help.includes(`"${choice}"`), `${choice} is not offered`);
  assert.match(succeed('.', '--version'), /^\d+\.\d+\.\d+/);
  assert.equal(run('.', ['match', 'no/such', 'folders']).status, 1);
});

test('readSet takes the released options, and gives the released fields and codes', async () => {
  const read = await readSet(
    filesOf({
      'good.txt': 'one\ntwo',
      'empty.txt': '',
      '.hidden.txt': 'three',
      'binary.txt': Uint8Array.of(0, 1, 0, 0, 255, 0, 200),
      'scan.tiff': 'four',
      'broken.pdf': 'five',
      'scan.pdf': pdfOf(['']),
      'photo.png': 'six',
    }),
    { as: 'documents', split: 'line', signal: new AbortController().signal, onProgress() {} },
  );
  assert.deepEqual([read.set, read.names.length], [{ documents: ['one', 'two'] }, 2]);
  assertHasShape(read.skipped, [{ name: '', code: '', message: '' }]);
  assert.deepEqual(codesOf(read), {
    'empty.txt': 'empty',
    '.hidden.txt': 'hidden',
    'binary.txt': 'not-utf8',
    'scan.tiff': 'unsupported',
    'broken.pdf': 'unreadable',
    'scan.pdf': 'no-text',
    'photo.png': 'other-kind',
  });
});

for (const [code, text, as] of [
  [
    'ambiguous',
    'x,y\nthe first long text,the second long text\nthe third long text,the fourth long text\n',
    'documents',
  ],
  ['invalid-table', 'x,y\n1,2\n"3,4\n', 'vectors'],
  ['invalid-row', 'x,y\n1,2\n3,4\n5,6\n7,8\n9,\n', 'vectors'],
  ['invalid-column', 'name,x,colour\np,1,red\nq,2,blue\nr,3,red\n', 'vectors'],
]) {
  test(`the code ${code} keeps its cause`, async () => {
    const faults = await readSet(filesOf({ 'table.csv': text }), { as }).then(
      ({ skipped }) => skipped,
      (error) => [error],
    );
    assert.deepEqual(
      faults.map((fault) => fault.code),
      [code],
    );
  });
}
