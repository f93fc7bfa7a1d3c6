// The files under examples/, matched as the manual shows.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { csvFormatRows, csvParse, csvParseRows } from 'd3-dsv';
import { ROOT } from '../docs/manual.js';
import { folderOf } from '../files/support/make.js';
import { run } from './command.js';

const example = (name) => readFileSync(join(ROOT, 'examples', name), 'utf8');

function matched(folder, line, expectedStatus = 0) {
  const { status, stdout, stderr } = run(folder, ['match', ...line.split(' ')]);
  assert.equal(status, expectedStatus, stderr);
  const rows = csvParse(stdout);
  return { stdout, stderr, a: rows.map(({ a }) => a).join(), b: rows.map(({ b }) => b).join() };
}

const SUPPLIED = 'S-73,S-76,S-78,S-74,S-77,S-71,S-75,S-72';

test('matches two catalogues, and says what counted', () => {
  const { a, b, stderr } = matched(ROOT, 'examples/shop.csv examples/supplier.csv');
  assert.deepEqual([a, b], ['001,002,003,004,005,006,007,008', SUPPLIED]);
  assert.match(stderr, /shop\.csv: 8 items, read as records/);
  assert.match(stderr, /^evidence: .*title/m);
  assert.match(stderr, /^overlap: about \d true pair/m);
});

test('gives the same pairs and names with the columns reordered, or one added', async (t) => {
  const rewrite = (name, change) => csvFormatRows(csvParseRows(example(name)).map(change));
  const folder = await folderOf(t, {
    'shop.csv': rewrite('shop.csv', (cells) => cells.toReversed()),
    'supplier.csv': rewrite('supplier.csv', (cells, row) => [row ? `W${(7 * row) % 11}` : 'shelf', ...cells]),
  });
  const { a, b } = matched(folder, 'shop.csv supplier.csv');
  assert.deepEqual([a, b], ['001,002,003,004,005,006,007,008', SUPPLIED]);
});

test('matches two directed edge lists, though eight nodes are too few to vouch for', () => {
  const { a, b, stderr } = matched(ROOT, 'examples/ferries.csv examples/ferries-coded.csv --directed', 2);
  assert.equal(a, 'Ashwick,Brindle,Corrow,Dunmere,Elsby,Farholm,Gullen,Harrowby');
  assert.equal(b.replaceAll('port ', ''), '4,7,1,6,8,2,5,3');
  assert.equal(stderr.match(/read as a directed graph of 13 edges/g).length, 2);
});

test('lets items share a partner, either way round, and takes such a table back as known', async (t) => {
  const files = {
    'shop.csv': example('shop.csv'),
    'offers.csv': `${example('supplier.csv')}S-79,34.00,Larkfield,K200 steel kettle\n`,
  };
  const folder = await folderOf(t, files);
  assert.equal(matched(folder, 'offers.csv shop.csv --pairing many-to-one').b, '006,008,001,004,007,002,005,003,001');
  const line = 'shop.csv offers.csv --pairing one-to-many';
  const { b, stdout } = matched(folder, line);
  assert.equal(b, SUPPLIED.replace('S-73', 'S-73,S-79'));

  const again = matched(await folderOf(t, { ...files, 'known.csv': stdout }), `${line} --known known.csv`);
  assert.match(again.stderr, /known\.csv: 9 known rows/);
  assert.equal(again.stdout, stdout.replace(/0\.\d{4}/g, '1.0000'));
});

test('reads two tables alike, or warns that it cannot', async (t) => {
  const folder = await folderOf(t, {
    'shop.csv': 'id,name,price\n1,Kettle,35\n2,Bread knife,44\n3,Rucksack,89',
    'names.csv': 'id,name\n1,Larkfield kettle\n2,Quillon bread knife\n3,Tessary rucksack',
    'one-way.csv': 'from,to\np,q\nq,r',
    'two-way.csv': 'from,to\np,q\nq,p\nq,r',
  });
  const warnings = (line) => run(folder, ['match', ...line.split(' ')]).stderr;
  assert.match(warnings('shop.csv names.csv'), /names\.csv: 3 items, read as records/);
  assert.match(warnings('one-way.csv two-way.csv'), /Only one graph was read as directed/);
  assert.match(warnings('one-way.csv two-way.csv --no-directed'), /two-way\.csv: 3 items, read as an undirected/);
});

test('leaves out the items that have no partner, unless every pair is asked for', async (t) => {
  const folder = await folderOf(t, {
    'shop.csv': `${example('shop.csv')}009,Umbrella,Folds into a pocket,7.20\n`,
    'supplier.csv': `${example('supplier.csv')}S-79,899.00,Zyx,Grand piano stool\n`,
    'known.csv': 'a,b\n000,S-79\n',
  });
  assert.equal(matched(folder, 'shop.csv supplier.csv').b, `${SUPPLIED},,S-79`);
  assert.equal(matched(folder, 'shop.csv supplier.csv --min-confidence 0').b, `${SUPPLIED},S-79`);
  assert.match(matched(folder, 'shop.csv supplier.csv --known known.csv').stderr, /Set A has no item "000"/);
});
