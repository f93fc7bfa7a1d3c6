import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { csvParse } from 'd3-dsv';
import { chinese, english } from '../../examples/shopping-lists.mjs';
import { ROOT } from '../docs/manual.js';
import { folderOf } from '../files/support/make.js';
import { run } from './command.js';

const FILES = {
  'en.txt': english.documents.join('\n'),
  'zh.txt': chinese.documents.join('\n'),
  'new-en.txt': 'Buy coffee.\nNo soap.\nTwo lemons.',
  'new-zh.txt': '两个柠檬。\n买咖啡。\n没有肥皂。',
  'points.csv': '1,2\n3,5\n8,1',
  'terms.csv': 'coffee,咖啡',
  'other.txt': 'Where is the station?\nIt rained all day.\nMy aunt sings.',
  ...Object.fromEntries(['shop.csv', 'supplier.csv'].map((name) => [name, readFileSync(join(ROOT, 'examples', name))])),
};

async function workplace(context) {
  const folder = await folderOf(context, FILES);
  const attempt = (line) => run(folder, ['match', ...line.split(' ')]);
  const cks = (line) => {
    const outcome = attempt(line);
    assert.equal(outcome.status, 0, outcome.stderr);
    return outcome;
  };
  return {
    attempt,
    cks,
    has: (name) => existsSync(join(folder, name)),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
  };
}

test('writes a translation memory and a glossary, which matches new lines', async (t) => {
  const { attempt, cks, read } = await workplace(t);
  cks('en.txt zh.txt --split line -o memory.tmx --language-a en --language-b zh --glossary-out learned.csv');
  assert.match(
    read('memory.tmx'),
    /"en">\s.*\s*<seg>bread, milk, tofu, bananas, honey<[^一-鿿]*"zh">[^一-鿿]*面包、牛奶、豆腐、香蕉、蜂蜜</,
  );
  assert.match(read('learned.csv'), /^soap,肥皂,0\.\d+$/m);

  const { stdout, stderr } = attempt(
    'new-en.txt new-zh.txt --split line --no-hints --glossary learned.csv --min-confidence 0',
  );
  assert.deepEqual(
    csvParse(stdout).map(({ b }) => b.at(-1)),
    ['2', '3', '1'],
  );
  assert.match(stderr, /evidence: your glossary/);
  assert.match(attempt('new-en.txt new-zh.txt --split line -o few.tmx').stderr, /warning: .*--language-a/);
});

test('joins records in a file, and takes its workbook back as known', async (t) => {
  const { cks, read } = await workplace(t);
  const sets = 'shop.csv supplier.csv';
  assert.match(cks(`${sets} -o joined.csv`).stderr, /would change cells such as "001".*xlsx/);
  const [first] = csvParse(read('joined.csv'));
  assert.deepEqual([first.a, first.b], ['001', 'S-73']);
  for (const column of ['a.name', 'b.title']) assert.match(first[column], /kettle/i);

  cks(`${sets} -o joined.xlsx`);
  const { stdout, stderr } = cks(`${sets} --known joined.xlsx`);
  assert.match(stderr, /joined\.xlsx: 8 known rows/);
  assert.ok(stdout.startsWith('a,b,confidence\n001,S-73,1.0000\n'), stdout);
});

test('refuses, before it writes anything, what cannot be done', async (t) => {
  const { attempt, has, read } = await workplace(t);
  for (const [line, message] of [
    ['points.csv points.csv -o out.tmx', /no column of text/],
    ['en.txt zh.txt -o out.tmx --language-b Chinese', /--language-b must be a language code/],
    ['en.txt zh.txt -o out.csv --language-a en', /are for TMX/],
    ['points.csv points.csv -o out.csv --glossary-out learned.csv', /--glossary-out needs/],
    ['points.csv points.csv -o out.csv --glossary terms.csv', /--glossary needs .* points\.csv is/],
    ['en.txt zh.txt -o out.csv --glossary-out ./out.csv', /Name two files/],
    ['en.txt zh.txt --glossary terms.csv --glossary-out terms.csv', /is an input/],
    ['en.txt zh.txt -o out.csv --glossary missing.csv', /does not exist/],
  ]) {
    const { status, stderr } = attempt(line);
    assert.equal(status, 1, line);
    assert.match(stderr, message);
  }
  assert.deepEqual([has('out.csv'), has('out.tmx'), read('terms.csv')], [false, false, FILES['terms.csv']]);
});

test('prints the lines beside their numbers, and writes a CSV file that Excel reads', async (t) => {
  const { cks, read } = await workplace(t);
  const { stdout } = cks('en.txt zh.txt --split line');
  assert.equal(csvParse(stdout)[0]['a.text'], english.documents[0]);
  cks('en.txt zh.txt --split line -o lines.csv');
  assert.equal(read('lines.csv'), `\ufeff${stdout}`);
});

test('an unreliable result exits with 2, and makes no translation memory or glossary', async (t) => {
  const { attempt, has } = await workplace(t);
  const { status, stderr } = attempt('other.txt new-zh.txt --split line -o out.tmx --glossary-out learned.csv');
  assert.deepEqual([status, has('out.tmx'), has('learned.csv')], [2, false, false], stderr);
  assert.match(stderr, /out\.tmx was not written/);
  assert.deepEqual([attempt('other.txt new-zh.txt --split line -o out.csv').status, has('out.csv')], [2, true]);
});
