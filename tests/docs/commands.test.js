// The manual's examples for a shell.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { range } from 'd3-array';
import { csvParse } from 'd3-dsv';
import { readSheet } from 'read-excel-file/node';
import { run } from '../cli/command.js';
import { blocksOf, PAGES, ROOT, tokensOf } from './manual.js';
import { workspaceFor } from './workspace.js';

const COMMAND = /^(?:npx )?cks (.+)$/gm;
/** For each of examples/originals, the number of its copy. */
const COPIES = [15, 14, 19, 8, 5, 9, 13, 6, 12, 4, 17, 20, 7, 18, 16, 1, 11, 3, 2, 10];

const numberIn = (name) => Number(/\d+/.exec(name));

/** What the commands that make a promise must give, by how they begin. */
const CHECKS = {
  'match examples/shop.csv': async ({ output }) => {
    const [headings, ...rows] = await readSheet(output);
    const cell = (heading) => rows[0][headings.indexOf(heading)];
    assert.deepEqual([rows.length, cell('a.name'), cell('b')], [8, 'Larkfield K200 kettle', 'S-73']);
  },
  'match examples/originals': ({ stdout }) =>
    assert.deepEqual(
      csvParse(stdout, ({ a, b }) => [a, b].map(numberIn)).slice(),
      range(COPIES.length).map((k) => [k + 1, COPIES[k]]),
    ),
  'group examples/members.csv': ({ stdout }) => assert.equal(csvParse(stdout)[0].copies, '3'),
  'group examples/shop.csv': async ({ output }) => assert.equal((await readSheet(output)).length, 1 + 8),
  'align examples/': ({ output }) =>
    assert.match(
      readFileSync(output, 'utf8'),
      /<seg>It is 34 metres high\.<\/seg>(?:(?!<tu>).)*<seg>Er ist 34 Meter hoch/s,
    ),
};

const lines = PAGES.flatMap((page) =>
  Array.from(blocksOf(page, 'sh').join('\n').matchAll(COMMAND), ([, line]) => ({ page, line })),
);

test('each check belongs to a command of the manual', () => {
  const unused = Object.keys(CHECKS).filter((start) => !lines.some(({ line }) => line.startsWith(start)));
  assert.deepEqual(unused, []);
});

for (const { page, line } of lines) {
  test(`${page}: cks ${line}`, async (context) => {
    const folder = await workspaceFor(context, page);
    const { status, stdout, stderr } = run(folder, line.split(' '));
    assert.equal(status, 0, stderr);
    const output = join(folder, /-o (\S+)/.exec(line)?.[1] ?? '');
    for (const [start, check] of Object.entries(CHECKS)) if (line.startsWith(start)) await check({ stdout, output });
  });
}

test('the manual names every benchmark, and only scripts that exist', () => {
  const { scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const code = PAGES.flatMap((page) => tokensOf(join(ROOT, page), 'code', 'codespan')).map(({ text }) => text);
  const named = Array.from(code.join('\n').matchAll(/npm run ([\w:]+)/g), ([, name]) => name);
  const unknown = named.filter((name) => !(name in scripts));
  const unnamed = Object.keys(scripts).filter((name) => name.startsWith('bench:') && !named.includes(name));
  assert.deepEqual({ unknown, unnamed }, { unknown: [], unnamed: [] });
});
