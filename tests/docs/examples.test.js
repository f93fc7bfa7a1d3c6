import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { csvFormatRows } from 'd3-dsv';
import { folderOf, zipOf } from '../files/support/make.js';
import { xlsxOf } from '../files/support/tables.js';
import { plantedSets } from '../web/support/sets.js';
import { PAGES, ROOT, tokensOf } from './manual.js';

const IMPORTS_PACKAGE = /from ['"]convex-kernelized-sorting['"/]/;
/** A line such as `sum; // → 3`. */
const STATED_VALUE = /^(.+); \/\/ → (.+)$/gm;

const textFiles = (folder, { documents }) =>
  Object.fromEntries(documents.map((text, index) => [`${folder}/${index}.txt`, text]));

const csvOf = ({ vectors }) => csvFormatRows(vectors);

const { a, b } = plantedSets('documents', 30);
const embeddings = plantedSets('vectors', 100);

/** Every file that an example reads. */
const FILES = {
  ...textFiles('english', a),
  ...textFiles('finnish', b),
  ...textFiles('german', b),
  'old.csv': csvOf(embeddings.a),
  'new.csv': csvOf(embeddings.b),
  'shop.xlsx': xlsxOf({
    Spring: [
      ['SKU', 'name', 'description', 'price'],
      ['K-1', 'Kettle', 'Steel, two litres', 24],
      ['L-2', 'Lamp', 'Oak, for a desk', 39.5],
    ],
  }),
  'german.zip': zipOf(textFiles('german', b)),
};

/** A block that imports the package starts an example, and the blocks after it continue that one. */
function examplesOf(page) {
  const examples = [];
  for (const { lang, text } of tokensOf(join(ROOT, page), 'code')) {
    if (lang !== 'js') continue;
    const earlier = IMPORTS_PACKAGE.test(text) ? '' : (examples.pop() ?? '');
    examples.push(`${earlier}${text}\n`);
  }
  return examples;
}

const withChecks = (text) =>
  `import { deepStrictEqual } from 'node:assert';\n${text.replace(STATED_VALUE, 'deepStrictEqual($1, $2);')}`;

test('the README has examples that state their results', () => {
  assert.match(withChecks(examplesOf('README.md').join('')), /^deepStrictEqual\(/m);
});

for (const page of PAGES) {
  for (const [index, text] of examplesOf(page).entries()) {
    test(`example ${index + 1} of ${page} runs, and gives what it states`, async (context) => {
      const folder = await folderOf(context, { ...FILES, 'example.mjs': withChecks(text) });
      await mkdir(join(folder, 'node_modules'));
      await symlink(ROOT, join(folder, 'node_modules/convex-kernelized-sorting'), 'junction');
      await symlink(join(ROOT, 'examples'), join(folder, 'examples'), 'junction');
      await promisify(execFile)(process.execPath, ['example.mjs'], { cwd: folder, timeout: 120_000 });
    });
  }
}
