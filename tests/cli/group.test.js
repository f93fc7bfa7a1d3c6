import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { formatGroups, readList, readSet } from 'convex-kernelized-sorting/files';
import { groups as gatherBy, range } from 'd3-array';
import { csvFormat, csvParse } from 'd3-dsv';
import { ROOT } from '../docs/manual.js';
import { folderOf } from '../files/support/make.js';
import { randomNames } from '../web/support/jobs.js';
import { randomStories, write } from '../web/support/sets.js';
import { AS_IF_ON_A_TERMINAL, run } from './command.js';

const MEMBERS = readFileSync(join(ROOT, 'examples/members.csv'), 'utf8');
const DUPLICATES = [
  ['M-01', 'M-05', 'M-14'],
  ['M-04', 'M-10'],
  ['M-11', 'M-17'],
];

async function workplace(context, files) {
  const folder = await folderOf(context, { 'members.csv': MEMBERS, ...files });
  const attempt = (line, flags) => run(folder, ['group', ...line.split(' ')], flags);
  const cks = (line, flags) => {
    const { status, stdout, stderr } = attempt(line, flags);
    assert.equal(status, 0, stderr);
    return stdout;
  };
  return { folder, attempt, cks };
}

const groupsIn = (rows, name) =>
  gatherBy(rows, ({ group }) => group)
    .map(([, members]) => members.map(name))
    .filter((members) => members.length > 1);

test('prints every row, whole and in order, with its group and confidence', async (t) => {
  const written = `${MEMBERS}M-21,,,,\nM-22,,,,\n`;
  const { cks } = await workplace(t, { 'members.csv': written });
  const rows = csvParse(cks('members.csv').replace("'+44", '+44'));
  assert.deepEqual(rows.columns.slice(0, 4), ['group', 'confidence', 'copies', 'id']);
  assert.deepEqual(
    rows.map(({ group, confidence, copies, ...own }) => own),
    [...csvParse(written)],
  );
  assert.deepEqual(
    groupsIn(rows, ({ id }) => id),
    DUPLICATES,
  );
  for (const { id, confidence, copies } of rows) {
    assert.equal(Number(copies), DUPLICATES.find((ids) => ids.includes(id))?.length ?? 1);
    assert.ok(copies === '1' ? confidence === '' : Number(confidence) >= 0.5);
  }
});

test('JSON and the workbook carry their format, and --unique keeps one row of each group', async (t) => {
  const { cks, folder } = await workplace(t);
  const { format, version, groups, rows } = JSON.parse(cks('members.csv --json --unique'));
  assert.deepEqual([format, version, groups.map(({ items }) => items)], ['cks-groups', 1, DUPLICATES]);
  assert.deepEqual(
    rows.filter(({ copies }) => copies > 1).map(({ cells }) => cells.id),
    ['M-01', 'M-04', 'M-11'],
  );
  assert.equal(rows.length, 16);

  cks('members.csv -o groups.xlsx');
  const sheet = (name) => readSet(join(folder, 'groups.xlsx'), { sheet: name, as: 'records' });
  const { columns } = await sheet('groups');
  assert.equal(columns.find(({ heading }) => heading === 'phone').cells[4], '+44 1632 960114');
  assert.deepEqual((await sheet('about')).tables[0].preview.at(-1), ['cks-groups', '1']);
});

test('merges three lists whose headings differ, and names the file of each row', async (t) => {
  const [firsts, lasts, towns] = [randomNames(120, 1), randomNames(120, 2), randomNames(9, 3)];
  const people = range(120).map((k) => ({
    first: firsts[k],
    last: lasts[k],
    born: new Date(86_400_000 * ((k * 7919) % 12_000)).toISOString().slice(0, 10),
    town: towns[k % 9],
  }));
  const { cks } = await workplace(t, {
    'a.csv': csvFormat(people.slice(0, 80)),
    'b.csv': csvFormat(
      people
        .slice(30, 110)
        .reverse()
        .map(({ first, last, born }) => ({ Wer: `${first} ${last}`, Geboren: born })),
    ),
    'c.csv': csvFormat(people.slice(60).map(({ first, last, town }) => ({ Ort: town, Person: `${last}, ${first}` }))),
  });
  const rows = csvParse(cks('a.csv b.csv c.csv'));
  const files = (k) => [k < 80 && 'a.csv', k >= 30 && k < 110 && 'b.csv', k >= 60 && 'c.csv'].filter(Boolean);
  const who = ({ first, Wer, Person }) => firsts.indexOf(first || Wer.split(' ')[0] || Person.split(' ')[1]);
  assert.equal(rows.length, 220);
  assert.deepEqual(
    groupsIn(rows, (row) => `${who(row)} ${row.file}`).sort(),
    range(30, 110)
      .map((k) => files(k).map((file) => `${k} ${file}`))
      .sort(),
  );
});

test("each table's dates and amounts are read its own way before a merge", async (t) => {
  const folder = await folderOf(t, {
    'de.csv': 'payee;paid;sum\nAnn;03/04/2024;1.250\nBo;25/04/2024;2,50\n',
    'us.csv': 'Payee,Paid,Sum\nAnn,04/03/2024,1250\nBo,04/25/2024,2.50\n',
  });
  const { records } = (await readList(folder)).set;
  assert.deepEqual(records.slice(2), records.slice(0, 2));
  assert.deepEqual(records[0], { payee: 'Ann', paid: '2024-04-03T00:00:00.000Z', sum: 1250 });
});

test('groups a folder of documents by name, and a table of numbers as records', async (t) => {
  const texts = randomStories(20).map((story) => write(story));
  const numbers = range(40).map((k) => ({
    width: (k * 7919) % 997,
    depth: (k * 613) % 811,
    mass: (k * k * 37) % 1009,
  }));
  const { cks } = await workplace(t, {
    ...Object.fromEntries([...texts, texts[3].slice(20)].map((text, k) => [`notes/${k}.txt`, text])),
    'parts.csv': csvFormat([...numbers, numbers[5]]),
  });
  assert.deepEqual(
    groupsIn(csvParse(cks('notes')), ({ name }) => name),
    [['3.txt', '20.txt']],
  );
  assert.deepEqual(
    groupsIn(csvParse(cks('parts.csv')), ({ mass }) => mass),
    [['925', '925']],
  );
});

test('refuses to write over an input, to lose a table, or to group a graph', async (t) => {
  const { attempt, folder } = await workplace(t, {
    'more.csv': MEMBERS,
    'lists/one.csv': MEMBERS,
    'broken.xlsx': 'no workbook',
    'edges.csv': 'source,target\nx,y\ny,z\n',
  });
  for (const [line, reason] of [
    ['members.csv more.csv -o more.csv', /is an input/],
    ['lists -o lists/one.csv', /is an input/],
    ['members.csv broken.xlsx', /broken\.xlsx cannot be read/],
    ['edges.csv', /edges\.csv is \{ graph \}/],
  ]) {
    const { status, stdout, stderr } = attempt(line);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, reason);
  }
  assert.equal(readFileSync(join(folder, 'more.csv'), 'utf8'), MEMBERS);
});

test("a cell cannot move a terminal's cursor", async (t) => {
  const { cks } = await workplace(t, { 'odd.csv': `${MEMBERS}M-21,Ann\x1b[2J Lee,,,Saltby\n` });
  assert.match(cks('odd.csv', AS_IF_ON_A_TERMINAL), /Ann\\u001b\[2J Lee/);
});

test("the fullest row counts no placeholder, and a table's own headings win a clash", async () => {
  const columns = [
    { heading: 'group', cells: ['unknown', '=B', 'C'] },
    { heading: 'sum', cells: ['-1.50', '-1.5', '2'] },
  ];
  const input = { names: ['x', 'y', 'z'], columns };
  assert.equal(
    await formatGroups({ groups: [{ items: [0, 1] }] }, input, { unique: true }),
    "group (2),confidence,copies,group,sum\n1,,2,'=B,-1.5\n2,,1,C,2\n",
  );
  await assert.rejects(formatGroups({ groups: [{ items: [0, 3] }] }, input), { code: 'invalid-input' });
});

test('--unique keeps rows that differ only in their seconds, however finely, in one list or two', async (t) => {
  const times = ['05', '40', '40.25', '40.250001', '40.250002'].map((second) => `2024-03-04 08:42:${second}`);
  const listOf = (shop) => csvFormat(times.map((time) => ({ time, shop, sum: '2.50' })));
  const { cks } = await workplace(t, { 'one.csv': listOf('Kiosk'), 'two.csv': listOf('Bakery') });
  assert.equal(csvParse(cks('one.csv --unique --min-confidence 0.99')).length, 5);
  assert.equal(csvParse(cks('one.csv two.csv --unique --min-confidence 0.99')).length, 10);
});
