// Node 20's test runner expands no patterns, and neither does every shell.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const files = [
  'tests/released',
  'tests/web',
  'tests/files',
  'tests/cli',
  'tests/docs',
  'tests/lint',
  'tests/demo',
  'tests/browser',
].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.test.js'))
    .map((name) => join(folder, name)),
);

const flags = ['--test', '--test-reporter=spec', ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, [...flags, ...files], { stdio: 'inherit' }).status ?? 1;
