// The manual's examples in JavaScript and C++.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { blocksOf, PAGES, ROOT } from './manual.js';
import { workspaceFor } from './workspace.js';

const IMPORTS_PACKAGE = /from ['"]convex-kernelized-sorting['"/]/;
/** A line such as `sum; // → 3`. */
const STATED_VALUE = /^(.+); \/\/ → (.+)$/gm;

/** A block that imports the package starts an example, and the blocks after it continue that one. */
function examplesOf(page) {
  const examples = [];
  for (const text of blocksOf(page, 'js')) {
    const earlier = IMPORTS_PACKAGE.test(text) ? '' : (examples.pop() ?? '');
    examples.push(`${earlier}${text}\n`);
  }
  return examples;
}

/** With the installed package in place of the one that the page loads. */
const scriptsOf = (page) =>
  blocksOf(page, 'html').map((text) =>
    text.replace(/<\/?script.*>/g, '').replace(/'https:.*\/dist\/browser\.js'/, "'convex-kernelized-sorting'"),
  );

const withChecks = (text) =>
  `import { deepStrictEqual } from 'node:assert';\n${text.replace(STATED_VALUE, 'deepStrictEqual($1, $2);')}`;

test('the README has examples that state their results', () => {
  assert.match(withChecks(examplesOf('README.md').join('')), /^deepStrictEqual\(/m);
});

for (const page of PAGES) {
  for (const [index, text] of [...examplesOf(page), ...scriptsOf(page)].entries()) {
    test(`example ${index + 1} of ${page} runs, and gives what it states`, async (context) => {
      const folder = await workspaceFor(context, page, { 'example.mjs': withChecks(text) });
      await promisify(execFile)(process.execPath, ['example.mjs'], { cwd: folder, timeout: 120_000 });
    });
  }
}

test('the comparison that the manual adds is the one that the native tests run', () => {
  const withoutSpaces = (text) => text.replace(/\s+/g, '');
  const [shown] = blocksOf('docs/architecture.md', 'cpp');
  const tested = readFileSync(join(ROOT, 'tests/cpp/model_test.cpp'), 'utf8');
  assert.ok(withoutSpaces(tested).includes(withoutSpaces(shown)));
});
