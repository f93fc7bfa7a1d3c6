// Node 20's test runner expands no patterns, and neither does every shell.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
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

// By default it would leave one of two cores idle.
const concurrency = Math.max(2, availableParallelism() - 1);
const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${concurrency}`, ...process.argv.slice(2)];
process.exitCode = spawnSync(process.execPath, [...flags, ...files], { stdio: 'inherit' }).status ?? 1;
