// The manual against the package's types.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parseSync } from '@swc/core';
import * as main from 'convex-kernelized-sorting';
import * as files from 'convex-kernelized-sorting/files';
import { PAGES, ROOT, tokensOf } from './manual.js';

function nodesOf(tree, type) {
  if (tree === null || typeof tree !== 'object') return [];
  const inside = Object.values(tree).flatMap((child) => nodesOf(child, type));
  return tree.type === type ? [tree, ...inside] : inside;
}

const types = ['web/common/types.ts', 'web/sentences/types.ts', 'web/files/common/types.ts'].map((path) =>
  parseSync(readFileSync(join(ROOT, path), 'utf8'), { syntax: 'typescript' }),
);

const fieldsOf = (tree) => nodesOf(tree, 'TsPropertySignature').map(({ key }) => key.value);
const declared = (name) => nodesOf(types, 'TsInterfaceDeclaration').find(({ id }) => id.value === name);
const ownFields = (...names) => names.flatMap((name) => declared(name).body.body.map(({ key }) => key.value));

const codeInManual = new Set(
  PAGES.flatMap((page) => tokensOf(join(ROOT, page), 'codespan', 'code')).flatMap(({ text }) =>
    [text.match(/\w+/g) ?? [], text.match(/[\w-]+/g) ?? []].flat(),
  ),
);

for (const [what, names] of Object.entries({
  export: [...Object.keys(main), ...Object.keys(files)],
  field: fieldsOf(types),
  choice: nodesOf(types, 'TsLiteralType').map(({ literal }) => String(literal.value)),
})) {
  test(`the manual names every ${what}`, () => {
    assert.ok(names.length > 5);
    assert.deepEqual(
      names.filter((name) => !codeInManual.has(name)),
      [],
    );
  });
}

for (const [page, expected] of [
  ['api.md', ownFields('MatchOptions', 'RunOptions')],
  ['files.md', ownFields('ReadOptions')],
]) {
  test(`the first table of options in ${page} lists exactly those that exist`, () => {
    const table = tokensOf(join(ROOT, 'docs', page), 'table').find(({ header }) => header[0].text === 'Option');
    const listed = table.rows.flatMap(([cell]) => cell.text.match(/\w+/g));
    assert.deepEqual(listed.sort(), expected.sort());
  });
}
