import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { folderOf, zipOf } from '../files/support/make.js';
import { plantedSets } from '../web/support/sets.js';
import { PAGES, ROOT, tokensOf } from './manual.js';

const IMPORTS_PACKAGE = /(from |import\()['"]convex-kernelized-sorting['"/]/;

const textFiles = (folder, { documents }) =>
  Object.fromEntries(documents.map((text, index) => [`${folder}/${index}.txt`, text]));

const { a, b } = plantedSets('documents', 30);

/** Every file that an example reads. */
const FILES = {
  ...textFiles('english', a),
  ...textFiles('finnish', b),
  ...textFiles('german', b),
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

test('the README has an example to run', () => assert.notEqual(examplesOf('README.md').length, 0));

for (const page of PAGES) {
  for (const [index, text] of examplesOf(page).entries()) {
    test(`example ${index + 1} of ${page} runs`, async (context) => {
      const folder = await folderOf(context, { ...FILES, 'example.mjs': text });
      await mkdir(join(folder, 'node_modules'));
      await symlink(ROOT, join(folder, 'node_modules/convex-kernelized-sorting'), 'junction');
      await promisify(execFile)(process.execPath, ['example.mjs'], { cwd: folder, timeout: 120_000 });
    });
  }
}
