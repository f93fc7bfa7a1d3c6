import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { csvParse } from 'd3-dsv';
import { DomUtils, parseDocument } from 'htmlparser2';
import readWorkbook from 'read-excel-file/node';
import { ROOT } from '../docs/manual.js';
import { docxOf, folderOf } from '../files/support/make.js';
import { plantedTranslation } from '../web/support/translations.js';
import { run } from './command.js';

const EXAMPLE = ['en', 'de'].map((language) => join(ROOT, `examples/lighthouse.${language}.txt`));
const TO_TMX = '-o memory.tmx --language-a en --language-b ru'.split(' ');

test('prints the links of two files, and writes the same as JSON and as a workbook', async (t) => {
  const folder = await folderOf(t, {});
  const { status, stdout, stderr } = run(folder, ['align', ...EXAMPLE]);
  assert.equal(status, 0, stderr);
  const rows = csvParse(stdout);
  assert.equal(rows.length, 9);
  assert.match(rows[3].a, /^Its first keeper, .* lived there with .* every night\.$/);
  assert.match(rows[3].b, /^Seine erste .* Söhnen\. Jede Nacht .* hinauf\.$/);
  assert.deepEqual([rows[3].document_a, rows[3].document_b], ['lighthouse.en.txt', 'lighthouse.de.txt']);

  const { format, version, documents } = JSON.parse(run(folder, ['align', ...EXAMPLE, '--json']).stdout);
  assert.deepEqual(
    [format, version, documents[0].names.b, documents[0].links[3].b],
    ['cks-links', 1, 'lighthouse.de.txt', [3, 4]],
  );

  run(folder, ['align', ...EXAMPLE, '-o', 'links.xlsx']);
  const [{ data }] = await readWorkbook(join(folder, 'links.xlsx'));
  assert.deepEqual(data, [
    rows.columns,
    ...rows.map((row) => Object.values({ ...row, confidence: Number(row.confidence) })),
  ]);
});

test('goes from two folders of Word files with unrelated names to a translation memory', async (t) => {
  const texts = [1, 2, 3, 4, 5].map((seed) => plantedTranslation(60, seed));
  const files = [0, 1, 2].flatMap((k) => [
    [`en/report-${k}.docx`, docxOf(texts[k].text.a)],
    [`ru/scan-${(k + 1) % 3}.docx`, docxOf(texts[k].text.b)],
  ]);
  const strays = { 'en/stray.docx': docxOf(texts[3].text.a), 'ru/other.docx': docxOf(texts[4].text.b) };
  const folder = await folderOf(t, { ...Object.fromEntries(files), ...strays });
  const { status, stderr } = run(folder, ['align', 'en', 'ru', ...TO_TMX]);
  assert.equal(status, 0, stderr);
  assert.match(stderr, /en: found no translation of stray\.docx\n.*ru: found no translation of other\.docx/);

  const truth = texts
    .slice(0, 3)
    .flatMap(({ text, links }, k) =>
      links.map(
        ({ a, b }) => `report-${k}.docx|${text.a[a]}|scan-${(k + 1) % 3}.docx|${b.map((j) => text.b[j]).join(' ')}`,
      ),
    );
  const memory = parseDocument(readFileSync(join(folder, 'memory.tmx'), 'utf8'), { xmlMode: true });
  const units = DomUtils.getElementsByTagName('tu', memory).map((unit) =>
    DomUtils.findAll(({ name }) => name === 'seg' || name === 'prop', unit.children).map(DomUtils.textContent),
  );
  assert.ok(units.length > 0.8 * truth.length, `${units.length} units`);
  for (const [confidence, ...unit] of units) assert.ok(confidence >= 0.9 && truth.includes(unit.join('|')), unit);
});

test('exits with 2 and makes no memory of texts that are not translations', async (t) => {
  const [a, b] = [plantedTranslation(60, 1).text.a, plantedTranslation(60, 2).text.b];
  const folder = await folderOf(t, { 'a.txt': a.join('\n'), 'b.txt': b.join('\n') });
  assert.equal(run(folder, ['align', 'a.txt', 'b.txt', ...TO_TMX]).status, 2);
  assert.ok(!existsSync(join(folder, 'memory.tmx')));
  const { status, stdout } = run(folder, ['align', 'a.txt', 'b.txt']);
  assert.equal(status, 2);
  assert.deepEqual([...new Set(csvParse(stdout).map(({ reliable }) => reliable))], ['no']);
});

test('keeps each line whole with --lines, and writes no formula', async (t) => {
  const folder = await folderOf(t, { 'a.txt': '=1+1. Is it two?\n', 'b.txt': '=1+1. Ist das zwei?\n' });
  const [row, ...others] = csvParse(run(folder, ['align', 'a.txt', 'b.txt', '--lines']).stdout);
  assert.deepEqual([row.a, others], ["'=1+1. Is it two?", []]);
});

test('refuses a memory without both languages before it reads, and names an empty file', async (t) => {
  const folder = await folderOf(t, { 'empty.txt': '\n' });
  const early = run(folder, ['align', 'absent', 'absent', ...TO_TMX.slice(0, -2)]);
  assert.equal(early.status, 1);
  assert.match(early.stderr, /^error: --language-b is missing/);
  const empty = run(folder, ['align', EXAMPLE[0], 'empty.txt']);
  assert.equal(empty.status, 1);
  assert.match(empty.stderr, /^error: empty\.txt/m);
});

for (const command of ['align', 'match']) {
  test(`cks ${command} refuses one language for both sides of a memory before it reads`, async (t) => {
    const line = `${command} absent absent -o memory.tmx --language-a en --language-b EN`;
    const { status, stderr } = run(await folderOf(t, {}), line.split(' '));
    assert.equal(status, 1);
    assert.match(stderr, /^error: --language-b is the same language as --language-a/);
  });
}
