import assert from 'node:assert/strict';
import { symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { CksError } from 'convex-kernelized-sorting';
import { readSet } from 'convex-kernelized-sorting/files';
import { codesOf, filesOf, folderOf, zipOf } from './support/make.js';

const TREE = {
  'set/page 10.TXT': 'ten',
  'set/page 2.txt': 'two',
  'set/x/é.md': 'in x',
  'set/y/é.md': 'in y',
  'set/.DS_Store': '\0',
  '__MACOSX/set/._page 2.txt': '\0',
};

const TREE_READ = {
  set: { documents: ['two', 'ten', 'in x', 'in y'] },
  names: ['page 2.txt', 'page 10.TXT', 'x/é.md', 'y/é.md'],
  skipped: [],
  files: [
    { name: 'page 2.txt', bytes: 3, items: 1 },
    { name: 'page 10.TXT', bytes: 3, items: 1 },
    { name: 'x/é.md', bytes: 4, items: 1 },
    { name: 'y/é.md', bytes: 4, items: 1 },
  ],
};

test('a folder, its archive, a drop and a picked folder give one result', async (t) => {
  const folder = await folderOf(t, { ...TREE, 'all.ZIP': zipOf(TREE) });
  const picked = Object.entries(TREE).map(([path, text]) =>
    Object.assign(new File([text], path.split('/').at(-1)), { webkitRelativePath: path }),
  );
  const archive = filesOf({ 'all.zip': zipOf(TREE) });
  for (const source of [join(folder, 'set'), join(folder, 'all.ZIP'), archive, filesOf(TREE).reverse(), picked]) {
    assert.deepEqual(await readSet(source), TREE_READ);
  }
});

test('numbers equal names without taking a name that is in use', async () => {
  const files = ['a', 'a', 'a (2)'].map((name) => new File(['text'], name));
  assert.deepEqual((await readSet(files)).names, ['a', 'a (3)', 'a (2)']);
});

test('says why each file was left out, and reads the rest', async () => {
  const result = await readSet(
    filesOf({
      'good.txt': 'kept',
      'latin.txt': Buffer.from('café', 'latin1'),
      'wide.txt': Buffer.from('wide', 'utf16le'),
      'blank.txt': ' \n',
      'old.doc': 'x',
      'style.css': 'p {}',
      'broken.zip': 'not an archive',
      'nested.zip': zipOf({ 'inner.zip': zipOf({ 'a.txt': 'a' }) }),
      'numbers.csv': '1,2\n',
      'more.txt': 'kept too',
      '.git/a': 'a',
      '.git/b': 'b',
    }),
  );
  assert.deepEqual(result.names, ['good.txt', 'more.txt']);
  assert.deepEqual(codesOf(result), {
    'latin.txt': 'not-utf8',
    'wide.txt': 'not-utf8',
    'blank.txt': 'empty',
    'old.doc': 'unsupported',
    'style.css': 'unsupported',
    'broken.zip': 'unreadable',
    'nested.zip/inner.zip': 'unsupported',
    'numbers.csv': 'other-kind',
    '.git': 'hidden',
  });
});

test('reports broken and circular links', async (t) => {
  const folder = await folderOf(t, { 'a.txt': 'a' });
  await symlink(folder, join(folder, 'loop'));
  await symlink(join(folder, 'gone'), join(folder, 'b.txt'));
  assert.deepEqual(codesOf(await readSet(folder)), { 'b.txt': 'unreadable', loop: 'unsupported' });
});

function withStatedSize(archive, size) {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(size, 22);
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

test('refuses an archive by its stated size, and one that understates it', async () => {
  const archive = zipOf({ 'a.txt': 'a'.repeat(100_000) });
  for (const name of ['big.zip', 'big.docx']) {
    await assert.rejects(readSet(filesOf({ [name]: withStatedSize(archive, 1e9) })), { code: 'too-large' });
  }
  await assert.rejects(readSet(filesOf({ 'liar.zip': withStatedSize(archive, 10) })), { code: 'unreadable' });
});

test('refuses bad arguments with the CksError of the main entry', async () => {
  const files = filesOf({ 'a.txt': 'a' });
  await assert.rejects(readSet([]), CksError);
  await assert.rejects(readSet('no/such/folder'), { code: 'not-found', message: /no\/such\/folder/ });
  await assert.rejects(readSet([3]), { code: 'invalid-input', message: /source\[0\]/ });
  await assert.rejects(readSet(files, { as: 'text' }), { code: 'invalid-option' });
  await assert.rejects(readSet(files, { as: 'images', split: 'line' }), { code: 'invalid-option' });
});

test('reports progress, and stops with the reason of an abort', async () => {
  const fractions = [];
  await readSet(filesOf(TREE), { onProgress: ({ fraction }) => fractions.push(fraction) });
  assert.deepEqual(fractions, [0, 0.25, 0.5, 0.75, 1]);

  const controller = new AbortController();
  const reason = new Error('enough');
  const options = { signal: controller.signal, onProgress: () => controller.abort(reason) };
  await assert.rejects(readSet(filesOf(TREE), options), (error) => error === reason);
});
