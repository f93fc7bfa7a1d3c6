import assert from 'node:assert/strict';
import { open, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { readSet } from 'convex-kernelized-sorting/files';
import { zipSync } from 'fflate';
import { codesOf, filesOf, flagSvg, folderOf, zipOf } from './support/make.js';

const readZip = (archive, options) => readSet(filesOf({ 'all.zip': archive }), options);

/** Names given in hexadecimal are stored as those bytes, with no mark of UTF-8. */
function legacyZip(names) {
  const standIn = (hex, at) => `${'QXZ'[at].repeat(hex.length / 2)}.txt`;
  let bytes = Buffer.from(zipOf(Object.fromEntries(names.map((hex, at) => [standIn(hex, at), `text ${at}`])))).toString(
    'latin1',
  );
  for (const [at, hex] of names.entries())
    bytes = bytes.replaceAll(standIn(hex, at), `${Buffer.from(hex, 'hex').toString('latin1')}.txt`);
  return Buffer.from(bytes, 'latin1');
}

test('reads saved pages without their folders, unless images are asked for', async () => {
  const picture = flagSvg(2, 2);
  const files = filesOf({
    'Rye.html': '<p>rye',
    'Rye_files/1.svg': picture,
    'Rye_files/2.svg': picture,
    'Rye_files/frame.html': '<p>advertisement',
    'Netz.htm': '<p>net',
    'Netz-Dateien/deep/3.svg': picture,
    'other_files/kept.txt': 'kept',
  });
  const result = await readSet(files);
  assert.deepEqual(result.set.documents, ['net', 'kept', 'rye']);
  assert.deepEqual(codesOf(result), { Rye_files: 'companion', 'Netz-Dateien': 'companion' });
  assert.equal((await readSet(files, { as: 'images' })).names.length, 3);
});

test('leaves out a table that lists the documents, and keeps one that adds to them', async () => {
  const documents = { 'texts/oak.txt': 'acorns', 'texts/elm.txt': 'seeds' };
  for (const [name, table] of Object.entries({
    'list.csv':
      'file,summary\ntexts/oak.txt,A note on the oak and its acorns\ntexts/elm.txt,A note on the elm and its seeds',
    'list.jsonl': '{"id":"oak","text":"A note on the oak"}\n{"id":"elm","text":"A note on the elm"}',
    'sizes.tsv': 'words\tpath\n1\tOAK.txt\n1\telm.txt\n7\tgone.txt',
    'index.csv': 'id,text\n1,A note on the oak\n2,A note on the elm',
  })) {
    const result = await readSet(filesOf({ ...documents, [name]: table }));
    assert.deepEqual(
      [result.names, codesOf(result)],
      [['texts/elm.txt', 'texts/oak.txt'], { [name]: 'companion' }],
      name,
    );
  }
  const data = `id,text\n${[...'abcde'].map((id) => `${id},text ${id}`).join('\n')}`;
  assert.equal((await readSet(filesOf({ ...documents, 'metadata.csv': data }))).names.length, 7);
  const more = await readSet(filesOf({ ...documents, 'more.csv': 'id,text\nash,keys\nyew,berries' }));
  assert.deepEqual(more.set.documents.sort(), ['acorns', 'berries', 'keys', 'seeds']);
});

test('reads an archive with a root entry or absolute names, and takes no link for a file', async () => {
  const link = [Buffer.from('../elsewhere.txt'), { os: 3, attrs: 0o120777 * 2 ** 16 }];
  const archive = zipSync({
    '/': new Uint8Array(),
    '/a.txt': Buffer.from('a'),
    '.\\x\\b.txt': Buffer.from('b'),
    'c.txt': link,
  });
  const result = await readZip(archive);
  assert.deepEqual([result.names, codesOf(result)], [['a.txt', 'x/b.txt'], { 'c.txt': 'unsupported' }]);
});

test('decodes old names as it is told, and warns when it is not', async () => {
  // The second byte of 表 is that of a backslash.
  const japanese = legacyZip(['975c92e8955c', '8ca397a7']);
  const guessed = await readZip(japanese);
  assert.deepEqual([guessed.names.length, guessed.warnings.map(({ code }) => code)], [2, ['name-encoding']]);
  for (const options of [{ nameEncoding: 'shift_jis' }, { encoding: 'sjis' }]) {
    const { names, warnings } = await readZip(japanese, options);
    assert.deepEqual([names.sort(), warnings], [['予定表.txt', '献立.txt'], undefined]);
  }
  assert.deepEqual((await readZip(legacyZip(['4e81737365']), { encoding: 'windows-1252' })).names, ['Nüsse.txt']);
  assert.deepEqual((await readZip(zipOf({ 'é.txt': 'a' }), { nameEncoding: 'gbk' })).names, ['é.txt']);
  await assert.rejects(readZip(japanese, { nameEncoding: 'klingon' }), { argument: 'options.nameEncoding' });
});

test('reads an archive past 4 GiB, and calls one too large whose index cannot be found', {
  skip: process.platform === 'win32',
}, async (t) => {
  const folder = await folderOf(t, { 'cut.zip': zipOf({ 'a.txt': 'a' }) });
  // Both files are sparse, and take no room.
  const file = await open(join(folder, 'far.zip'), 'w');
  const archive = zipOf({ 'a.txt': 'far away' });
  await file.write(archive, 0, archive.length, 2 ** 32 + 1000);
  await file.close();
  await truncate(join(folder, 'cut.zip'), 2 ** 32 + 1000);
  assert.deepEqual((await readSet(join(folder, 'far.zip'))).set.documents, ['far away']);
  await assert.rejects(readSet(join(folder, 'cut.zip')), { code: 'too-large' });
});

test('reads small binary files from a folder', async (t) => {
  const header = "{'descr': '<f8', 'fortran_order': False, 'shape': (1, 2), }".padEnd(117);
  const npyOf = (...row) =>
    Buffer.concat([Buffer.from(`\x93NUMPY\x01\0v\0${header}\n`, 'latin1'), Buffer.from(Float64Array.from(row).buffer)]);
  const { set } = await readSet(await folderOf(t, { 'a.npy': npyOf(1, 2), 'b.npy': npyOf(3, 4) }));
  assert.deepEqual([...set.vectors.data], [1, 2, 3, 4]);
});
