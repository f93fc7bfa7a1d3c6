import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layout } from 'convex-kernelized-sorting';
import { csvParse } from 'd3-dsv';
import { folderOf } from '../files/support/make.js';
import { AS_IF_ON_A_TERMINAL, run } from './command.js';

const VALUES = [4, 9, 0, 7, 2, 11, 5, 1, 10, 3, 8, 6];
const LINE = { 'line.csv': VALUES.map((value) => `v${value},${value},0`).join('\n') };

test('sorts points of a line along one row, and prints only CSV', async (t) => {
  const { stdout, stderr } = run(await folderOf(t, LINE), ['layout', 'line.csv', '--grid', '1x12']);
  const rows = csvParse(stdout);
  assert.deepEqual(rows.columns, ['name', 'x', 'y'], stderr);
  const mirrored = rows[0].x !== String(VALUES[0]);
  assert.deepEqual(
    [...rows],
    VALUES.map((value) => ({ name: `v${value}`, x: String(mirrored ? 11 - value : value), y: '0' })),
  );
});

test('passes the method and the seed on, and prints JSON', async (t) => {
  const { stdout } = run(await folderOf(t, LINE), ['layout', 'line.csv', '--json', '--method', 'ks', '--seed', '5']);
  const set = { vectors: VALUES.map((value) => [value, 0]) };
  const { positions } = await layout(set, undefined, { method: 'ks', seed: 5 });
  assert.deepEqual(JSON.parse(stdout), {
    format: 'cks-layout',
    version: 1,
    positions: positions.map(([x, y], item) => ({ name: `v${VALUES[item]}`, x, y })),
  });
});

test('keeps names harmless in a spreadsheet and on a terminal, where it draws a bar', async (t) => {
  const folder = await folderOf(t, { 'set/=1+1.txt': 'red fox', 'set/\x1b[2J.txt': 'blue whale' });
  const { stdout, stderr } = run(folder, ['layout', 'set'], AS_IF_ON_A_TERMINAL);
  assert.deepEqual(
    csvParse(stdout)
      .map(({ name }) => name)
      .sort(),
    ["'=1+1.txt", '\\u001b[2J.txt'],
  );
  assert.match(stderr, /% (kernels|solving|refining)/);
});

test('refuses with a reason, a failing status and no output', async (t) => {
  const folder = await folderOf(t, LINE);
  for (const [args, reason] of [
    ['--grid 2x5', /--grid has 2 × 5 = 10 cells, too few for the set's 12 items/],
    ['--grid 12', /such as 16x20/],
    ['--method lsom', /auto, cks, ks/],
  ]) {
    const { status, stdout, stderr } = run(folder, ['layout', 'line.csv', ...args.split(' ')]);
    assert.deepEqual([status, stdout], [1, ''], args);
    assert.match(stderr, reason);
  }
});
