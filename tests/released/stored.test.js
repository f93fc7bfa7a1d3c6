// What beae86d stored opens whole.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { applyMap } from 'convex-kernelized-sorting';
import { parseGlossary, parsePairs } from 'convex-kernelized-sorting/files';
import { csvParseRows } from 'd3-dsv';
import readWorkbook from 'read-excel-file/universal';
import writeWorkbook from 'write-excel-file/universal';
import { run } from '../cli/command.js';
import { DECISIONS, NAMES, NOISY, TERMS } from './inputs.js';

const FOLDER = fileURLToPath(new URL('fixtures/beae86d/', import.meta.url));
const stored = (name) => new Blob([readFileSync(FOLDER + name)]);

for (const extension of ['csv', 'xlsx']) {
  test(`the joined table and the decisions, as .${extension}`, async () => {
    const known = [3, 0, null, 1, 2, 4].map((b, a) => [a, b]);
    assert.deepEqual(await parsePairs(stored(`joined.${extension}`), NAMES), { known, forbidden: [], unplaced: [] });
    assert.deepEqual(await parsePairs(stored(`decisions.${extension}`), NAMES), { ...DECISIONS, unplaced: [] });
  });
}

test('a partner that was changed against a decision is reported', async () => {
  const sheets = await readWorkbook(stored('decisions.xlsx'));
  sheets[0].data[1][1] = 'one';
  const { unplaced } = await parsePairs(await writeWorkbook(sheets).toBlob(), NAMES);
  assert.deepEqual(unplaced, [{ row: 2, message: '"plain" is already in row 2.' }]);
});

test('the glossary', async () => assert.deepEqual(await parseGlossary(stored('glossary.csv')), TERMS));

test('the map carries vectors to the same places', async () => {
  const { map, carried } = JSON.parse(await stored('map.json').text());
  const { data } = await applyMap(map, NOISY.vectors[0].vectors.slice(0, 3));
  assert.equal(carried.filter((value, at) => Math.abs(value - data[at]) < 1e-5).length, 12);
});

test('pairs whose rows another column named', () => {
  const { stdout, stderr } = run(FOLDER, ['match', 'shop.csv', 'list.csv', '--known', 'named-otherwise.csv']);
  assert.match(stderr, /3 known rows/);
  assert.deepEqual(csvParseRows(stdout)[1], ['K-200', 'kettle of steel', '1.0000']);
});
