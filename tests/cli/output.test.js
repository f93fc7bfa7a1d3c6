import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chmod, lstat, readdir, readFile, stat, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { range } from 'd3-array';
import { folderOf } from '../files/support/make.js';
import { COMMAND, run } from './command.js';

/** Long names make a table of 200 KB, which is more than a pipe holds. */
const POINTS = ['id,x,y', ...range(10).map((item) => `${'n'.repeat(10_000)}${item},${item ** 2},${item % 3}`)].join(
  '\n',
);
const FILES = { 'a.csv': POINTS, 'old.csv': 'kept' };
const POSIX = { skip: !existsSync('/dev/full') };

const shell = (cwd, script) =>
  spawnSync('bash', ['-o', 'pipefail', '-c', `cks() { "$0" "${COMMAND}" "$@"; }; ${script}`, process.execPath], {
    cwd,
    encoding: 'utf8',
  });

test('writes what it would print, in the format that the extension names', async (t) => {
  const folder = await folderOf(t, FILES);
  for (const command of [
    ['match', 'a.csv', 'a.csv'],
    ['layout', 'a.csv'],
  ]) {
    const { status, stdout, stderr } = run(folder, [...command, '-o', 'old.csv']);
    assert.deepEqual([status, stdout], [0, ''], stderr);
    const written = await readFile(join(folder, 'old.csv'), 'utf8');
    assert.equal(written.replace(/^((?:[^,\n]*,){2}[^,\n]*).*/gm, '$1'), run(folder, command).stdout);
    run(folder, [...command, '--output', 'new.JSON']);
    assert.match(JSON.parse(await readFile(join(folder, 'new.JSON'))).format, /^cks-(pairs|layout)$/);
  }
  assert.deepEqual((await readdir(folder)).sort(), ['a.csv', 'new.JSON', 'old.csv']);
});

test('writes through a link, and keeps the permissions of the file', POSIX, async (t) => {
  const folder = await folderOf(t, FILES);
  const [old, link] = [join(folder, 'old.csv'), join(folder, 'link.csv')];
  await chmod(old, 0o600);
  await symlink('old.csv', link);
  run(folder, ['layout', 'a.csv', '-o', 'link.csv']);
  assert.match(await readFile(old, 'utf8'), /^name,x,y\n/);
  assert.deepEqual([(await lstat(link)).isSymbolicLink(), (await stat(old)).mode & 0o777], [true, 0o600]);
});

test('refuses a bad output before it reads anything', async (t) => {
  const folder = await folderOf(t, { ...FILES, 'folder.csv/x': '' });
  for (const [flags, reason] of [
    ['-o pairs.pdf', /names no format.*\.csv, \.json/],
    ['-o pairs.csv --json', /remove --json/],
    ['-o nowhere/pairs.csv', /could not be written: no such file or directory/],
    ['-o folder.csv', /it is a folder/],
    ['-o ./a.csv', /is an input/],
    ['--known old.csv -o old.csv', /is an input/],
  ]) {
    const { status, stderr } = run(folder, `match a.csv a.csv ${flags}`.split(' '));
    assert.equal(status, 1, flags);
    assert.match(stderr, /^error: .*\n$/);
    assert.match(stderr, reason);
  }
});

test('fails in one line when the output is cut, and leaves an old file whole', POSIX, async (t) => {
  const folder = await folderOf(t, FILES);
  for (const [script, reason] of [
    ['cks match a.csv a.csv > /dev/full', /Standard output .*no space left/],
    ['cks --help > /dev/full', /no space left/],
    ['cks layout a.csv 1< a.csv', /bad file descriptor/],
    ['ulimit -f 1; cks match a.csv a.csv > cut.csv', /file too large/],
    ['ulimit -f 1; cks match a.csv a.csv -o old.csv', /'old\.csv' .*file too large/],
  ]) {
    const { status, stderr } = shell(folder, script);
    const [line, ...more] = stderr.split('\n').filter((each) => each && !each.startsWith('a.csv: '));
    assert.deepEqual([status, more], [1, []], script);
    assert.match(line, reason);
  }
  assert.equal(await readFile(join(folder, 'old.csv'), 'utf8'), 'kept');
  assert.deepEqual((await readdir(folder)).sort(), ['a.csv', 'cut.csv', 'old.csv']);
});

test('is quiet about a closed pipe, and gives the result though its remarks are lost', POSIX, async (t) => {
  const folder = await folderOf(t, FILES);
  const closed = shell(folder, 'cks match a.csv a.csv | head -c 1');
  assert.deepEqual([closed.status, closed.stdout], [0, 'a']);
  assert.doesNotMatch(closed.stderr, /error/i);
  const unheard = shell(folder, 'cks match a.csv a.csv 2> /dev/full | wc -l');
  assert.deepEqual([unheard.status, Number(unheard.stdout)], [0, 11]);
});

test('an interruption leaves the old file, and no other', POSIX, async (t) => {
  const folder = await folderOf(t, FILES);
  // The signal comes while the new file is being flushed.
  const hook = `import fs from 'node:fs'; import { syncBuiltinESMExports as sync } from 'node:module';
    fs.fsync = () => process.kill(process.pid, 'SIGINT') && setTimeout(() => {}, 9000); sync();`;
  const { signal } = run(folder, ['layout', 'a.csv', '-o', 'old.csv'], ['--import', `data:text/javascript,${hook}`]);
  assert.deepEqual([signal, (await readdir(folder)).sort()], ['SIGINT', ['a.csv', 'old.csv']]);
  assert.equal(await readFile(join(folder, 'old.csv'), 'utf8'), 'kept');
});

// Later versions of Node reserve less address space where it is limited.
test('says that it is memory that ran out', {
  skip: POSIX.skip || Number.parseInt(process.versions.node, 10) > 22,
}, async (t) => {
  const { status, stderr } = shell(await folderOf(t, FILES), 'ulimit -v 3000000; cks match a.csv a.csv');
  assert.equal(status, 1);
  assert.match(stderr, /error: Memory ran out/);
});
