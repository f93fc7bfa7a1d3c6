import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { shuffler } from 'd3-array';
import { csvParse } from 'd3-dsv';
import { randomLcg } from 'd3-random';
import { folderOf } from '../files/support/make.js';
import { AS_IF_ON_A_TERMINAL, assertRan, run } from './command.js';

/** Twenty points, and the same points turned and shuffled. `a7` goes with `b7`. */
function plantedTables() {
  const random = randomLcg(0.5);
  const points = Array.from({ length: 20 }, () => [random(), 2 * random(), 3 * random()]);
  const turned = points.map(([x, y, z], index) => `b${index},${-y},${z},${x}`);
  return {
    'a.csv': points.map((point, index) => `a${index},${point}`).join('\n'),
    'unrelated.csv': points.map(() => [random(), random()]).join('\n'),
    'b.csv': shuffler(random)(turned).join('\n'),
  };
}

const EVERY_PAIR = ['--min-confidence', '0'];

const TEXTS = {
  'a/1.txt': 'red fox',
  'a/2.txt': 'blue whale',
  'a/3.txt': 'green frog',
  'b/x.txt': 'blue whale',
  'b/y.txt': 'red fox',
};

test('prints the planted pairs as CSV, and nothing else on standard output', async (t) => {
  const { status, stdout, stderr } = run(await folderOf(t, plantedTables()), ['match', 'a.csv', 'b.csv']);
  assert.equal(status, 0, stderr);
  const rows = csvParse(stdout);
  assert.deepEqual(rows.columns, ['a', 'b', 'confidence']);
  assert.deepEqual(
    rows.map(({ a, b }) => [a, b]),
    Array.from({ length: 20 }, (_, item) => [`a${item}`, `b${item}`]),
  );
  assert.ok(!stderr.includes('\r'), 'no progress bar off a terminal');
});

test('passes options on, and prints the report as JSON', async (t) => {
  const args = [
    'match',
    'a.csv',
    'unrelated.csv',
    '--json',
    '--method',
    'cks',
    '--max-iterations',
    '1',
    '--tolerance',
    '1e-9',
  ];
  const { stdout, stderr } = run(await folderOf(t, plantedTables()), args);
  const { format, report } = JSON.parse(stdout);
  assert.deepEqual([format, report.method, report.converged], ['cks-pairs', 'cks', false]);
  assert.ok(stderr.includes(report.warnings[0].message));
});

test('keeps known pairs, names rows that do not fit, and reads its own output back', async (t) => {
  const folder = await folderOf(t, {
    ...TEXTS,
    'known.csv': '\ufeffa;b;confidence\r\n3.txt;x.txt;0,5\r\n2.txt;;\r\n9.txt;y.txt;1\r\n',
  });
  const { stdout, stderr } = run(folder, ['match', 'a', 'b', '--known', 'known.csv', ...EVERY_PAIR]);
  assert.match(stdout, /^a,b,confidence\n1\.txt,y\.txt,.*\n2\.txt,,\n3\.txt,x\.txt,1\.0000\n$/);
  assert.match(stderr, /known\.csv: skipped row 4: Set A has no item "9\.txt"/);

  await writeFile(join(folder, 'again.csv'), stdout);
  assert.match(run(folder, ['match', 'a', 'b', '--known', 'again.csv']).stdout, /2\.txt,,\n3\.txt,x\.txt,1\.0000/);
});

test('takes the decisions of a saved review, and leaves its other pairs open', async (t) => {
  const review = {
    format: 'cks-pairs',
    version: 1,
    pairs: [
      { a: '1.txt', b: 'y.txt' },
      { a: '2.txt', b: 'x.txt' },
    ],
    decisions: { known: [{ a: '3.txt', b: null }], forbidden: [{ a: '1.txt', b: 'y.txt' }] },
  };
  const folder = await folderOf(t, { ...TEXTS, 'pairs.json': JSON.stringify(review) });
  const { stdout, stderr } = run(folder, ['match', 'a', 'b', '--known', 'pairs.json', ...EVERY_PAIR]);
  assert.match(stdout, /^a,b,confidence\n1\.txt,x\.txt,.*\n2\.txt,y\.txt,.*\n3\.txt,,\n$/);
  assert.match(stderr, /1 known row, 1 forbidden pair/);
});

test('splits the side that holds text, however the kinds are given', async (t) => {
  const folder = await folderOf(t, { 'lines.txt': 'red fox\nblue whale\ngreen frog', 'rows.txt': '1 2\n3 5\n8 9' });
  for (const kinds of ['--as-b vectors', '--as vectors --as-a documents']) {
    const { status, stdout, stderr } = run(
      folder,
      `match lines.txt rows.txt --split line ${kinds} --min-confidence 0`.split(' '),
    );
    assertRan({ status, stderr });
    assert.match(stdout, /^a,b,confidence,.*\n(line \d,item \d,.*\n){3}$/);
  }
});

test('runs each of the eight methods', async (t) => {
  const folder = await folderOf(t, TEXTS);
  for (const method of ['auto', 'cks', 'ks', 'ks-p', 'lsom', 'manifold', 'cca', 'length']) {
    const { status, stdout, stderr } = run(folder, ['match', 'a', 'b', '--json', '--method', method, ...EVERY_PAIR]);
    assertRan({ status, stderr });
    const { pairs, report } = JSON.parse(stdout);
    assert.deepEqual([report.method, pairs.filter(({ a, b }) => a && b).length], [method, 2]);
  }
});

test('draws a bar on a terminal, and shows it no control character from a name', async (t) => {
  const folder = await folderOf(t, { ...TEXTS, 'a/\x1b]0;title\x07.txt': 'grey owl', 'b/\x1b[2J.doc': 'x' });
  const { stdout, stderr } = run(folder, ['match', 'a', 'b'], AS_IF_ON_A_TERMINAL);
  assert.match(stderr, /░ +0% reading/);
  assert.match(stderr, /skipped \\u001b\[2J\.doc/);
  assert.match(stdout, /\\u001b\]0;title\\u0007\.txt/);
  assert.doesNotMatch((stdout + stderr).replaceAll('\r\x1b[K', '').replaceAll('\n', ''), /\p{Cc}/u);
});

test('calls sets by their paths and items by their names, and leaves the words of users alone', async (t) => {
  const folder = await folderOf(t, {
    'options.seed.csv': 'id,p,q\np,0,-2\nq,-2,0',
    'skew.csv': 'id,p,q\np,1,2\nq,3,1',
  });
  const refusal = (args) => run(folder, args.split(' ')).stderr.trimEnd().split('\n').at(-1);
  assert.match(
    refusal('match options.seed.csv skew.csv --as distances'),
    /^error: number 2 of "p" in options\.seed\.csv is -2, but a distance cannot be negative/,
  );
  assert.match(
    refusal('layout skew.csv --as kernel'),
    /^error: skew\.csv must be symmetric, but .*"p".* is 2 and .*"q".* is 3/,
  );
  assert.match(refusal('match options.seed.csv skew.csv --as vectors --split line'), /options\.seed\.csv: --split is/);
});

test('refuses with a reason, a failing status and no output', async (t) => {
  const folder = await folderOf(t, { ...TEXTS, 'other.csv': 'a,b\np,q', 'known.csv': 'a,b\n1.txt,y.txt' });
  for (const [args, reason] of [
    ['a', /missing required argument 'B'/],
    ['a nowhere', /'nowhere' does not exist/],
    ['a b --as images', /a: Nothing could be read/],
    ['a b --as vectors --split line', /--split is for documents/],
    ['a b --as-b vectors --split-b line', /b: --split-b is for documents/],
    ['a b --min-confidence 2', /from 0 to 1/],
    ['a b --tolerance 0.1', /--tolerance has no meaning with method 'auto'/],
    ['a b --known nowhere', /'nowhere' does not exist/],
    ['a b --known other.csv', /No row fits/],
    ['a b --method ks --known known.csv', /--known has no meaning with method 'ks'/],
  ]) {
    const { status, stdout, stderr } = run(folder, ['match', ...args.split(' ')]);
    assert.deepEqual([status, stdout], [1, ''], args);
    assert.match(stderr, reason);
  }
});
