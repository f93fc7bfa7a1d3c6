import assert from 'node:assert/strict';
import { test } from 'node:test';
import { csvParse } from 'd3-dsv';
import { folderOf } from '../files/support/make.js';
import { run } from './command.js';

const FILES = {
  'a.csv': Buffer.from('code,"dish, long",other\nà1,crème brûlée,blue whale\nà2,blue whale,crème brûlée\n', 'latin1'),
  'b.csv': 'id,sku,text\n1,é1,blue whale\n2,é2,crème brûlée\n',
};

test('gives each side its own encoding, id column and columns, and says what it used', async (t) => {
  const folder = await folderOf(t, FILES);
  const shared = [
    'match',
    'a.csv',
    'b.csv',
    '--encoding-a',
    'windows-1252',
    '--as',
    'documents',
    '--id-column',
    'code',
  ];
  const pairs = (...flags) => {
    const { stdout, stderr } = run(folder, [...shared, '--columns-b', 'text', ...flags]);
    return [csvParse(stdout).map(({ a, b }) => `${a} ${b}`), stderr];
  };
  const [byDish, told] = pairs('--id-column-b', 'sku', '--columns-a', '"dish, long"');
  assert.deepEqual(byDish, ['à1 é2', 'à2 é1'], told);
  assert.match(told, /b\.csv: names from sku; using text/);
  assert.deepEqual(pairs('--no-id-column-b', '--columns', 'other')[0], ['à1 item 1', 'à2 item 2']);
});

test('names the flag that was given when it refuses its value', async (t) => {
  const { status, stderr } = run(await folderOf(t, FILES), ['match', 'b.csv', 'a.csv', '--encoding-b', 'klingon']);
  assert.equal(status, 1);
  assert.match(stderr, /error: a\.csv: --encoding-b must be an encoding/);
});
