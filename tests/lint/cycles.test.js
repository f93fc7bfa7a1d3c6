// The two halves of `npm run lint:cycles`, on planted trees. In none of them do the files themselves form a cycle.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { folderOf } from '../files/support/make.js';

const SCRIPT = fileURLToPath(new URL('../../scripts/lint-cycles.sh', import.meta.url));

const up = (name) => '../'.repeat(name.split('/').length - 1);

const FILES = {
  web: (name, needed) => [`web/${name}.ts`, needed ? `import type { T } from '${up(name)}${needed}.js';` : ''],
  cpp: (name, needed) => [`cpp/${name}.h`, needed ? `#include "${needed}.h"\n` : ''],
};

for (const [tree, file] of Object.entries(FILES)) {
  for (const [shape, needs, passes] of [
    ['folders that import one way', { 'a/x': 'b/x', 'b/y': 'c/x', 'a/y': 'c/y' }, true],
    ['a circle of three folders', { 'a/x': 'b/x', 'b/y': 'c/x', 'c/y': 'a/y' }, false],
    ['a folder and its child that need each other', { 'a/x': 'a/b/x', 'a/b/y': 'a/y' }, false],
  ]) {
    test(`the check of ${tree}/ ${passes ? 'passes' : 'fails'} ${shape}`, async (context) => {
      const files = Object.entries(needs).flatMap(([name, needed]) => [file(name, needed), file(needed)]);
      const cwd = await folderOf(context, Object.fromEntries(files));
      const env = { ...process.env, LC_ALL: 'C' };
      const { status, stderr } = spawnSync('bash', [SCRIPT, tree], { cwd, env, encoding: 'utf8' });
      assert.equal(status === 0, passes, stderr);
      if (!passes) assert.match(stderr, /loop/);
    });
  }
}
