import assert from 'node:assert/strict';
import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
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

test('a message names its file once, however the file was given', async (t) => {
  const folder = await folderOf(t, {
    'good.csv': 'id,name,town\n1,Ann,Elsby\n2,Bo,Corrow',
    'titled.csv': 'Members\nid,name,town\n1,Ann,Elsby\n2,Bo,Corrow',
    'lists/long.csv': 'id,name,town\n1,Ann,Elsby\n2,Bo,Corrow,Kent',
    'blank.csv': 'id,name,town\n1,,\n2,,',
    'edges.csv': 'source,target\nElsby,Corrow\nelsby,Corrow',
    'broken.zip': 'no archive',
    'notes/one.txt': 'a note',
  });
  await symlink('nowhere', join(folder, 'notes/gone.txt'));
  for (const [line, name, message] of [
    ['match good.csv lists/long.csv', 'long.csv', /^error: lists\/long\.csv: Nothing could be read\. Its row 3/m],
    ['match good.csv lists', 'long.csv', /^error: lists: Nothing could be read\. long\.csv: Its row 3/m],
    ['layout titled.csv', 'titled.csv', /^warning: titled\.csv: skipped row 1: /m],
    ['layout blank.csv --as records', 'blank.csv', /^error: blank\.csv: .*row 2/m],
    ['layout edges.csv', 'edges.csv', /^warning: edges\.csv: "Elsby" and "elsby"/m],
    ['layout broken.zip', 'broken.zip', /^error: broken\.zip: .*damaged/m],
    ['layout notes', 'gone.txt', /^warning: notes: skipped gone\.txt: .*no such file/m],
    ['group titled.csv good.csv', 'titled.csv', /^warning: .*skipped titled\.csv: row 1: /m],
    ['group lists/long.csv good.csv', 'long.csv', /^error: .*long\.csv cannot be read/m],
  ]) {
    const { stderr } = run(folder, line.split(' '));
    assert.match(stderr, message);
    for (const told of stderr.split('\n')) assert.ok(told.split(name).length <= 2, told);
  }
});
