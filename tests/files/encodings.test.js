import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePairs, readSet } from 'convex-kernelized-sorting/files';
import { readOne } from './support/tables.js';

const textOf = async (...file) => (await readOne(...file)).set.documents[0];
const bytes = (text) => Buffer.from(text, 'latin1');
const wide = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

test('a byte-order mark gives the encoding, whatever the option says', async () => {
  assert.equal(await textOf('t.txt', wide('café €3')), 'café €3');
  assert.equal(await textOf('t.csv', wide('id\ttext\r\n1\tcafé').swap16(), { encoding: 'windows-1252' }), 'café');
  assert.deepEqual((await parsePairs(new Blob([wide('a\tb\né\tü')]), { a: ['é'], b: ['ü'] })).known, [[0, 0]]);
});

test('other encodings are refused until the option names them', async () => {
  const table = bytes('id,text\n1,caf\xe9\x92s \x804');
  await assert.rejects(readOne('t.csv', table), { code: 'not-utf8', message: /option "encoding"/ });
  assert.equal(await textOf('t.csv', table, { encoding: 'Windows-1252' }), 'café’s €4');
  await assert.rejects(readOne('t.txt', bytes('\x82'), { encoding: 'shift_jis' }), { message: /not SHIFT_JIS/ });
  await assert.rejects(readOne('t.txt', 'a\nb\0'), { code: 'not-utf8', message: /line 2 holds a NUL/ });
  await assert.rejects(readOne('t.txt', 'a', { encoding: 'ansi' }), {
    code: 'invalid-option',
    argument: 'options.encoding',
  });
});

test('only a page declares its own encoding, and the option overrules it', async () => {
  assert.equal(await textOf('t.html', bytes('<meta charset="Shift_JIS"><p>\x93\xfa\x96\x7b')), '日本');
  const mislabelled = '<meta charset="iso-8859-1">é';
  assert.equal(await textOf('t.html', mislabelled, { encoding: 'utf-8' }), 'é');
  assert.equal(await textOf('t.txt', mislabelled), mislabelled);
});

test('reads each file in the encoding that was chosen for it', async () => {
  const files = [new File([Buffer.from('crème', 'latin1')], 'notes/old.txt'), new File(['brûlée'], 'notes/new.txt')];
  const forFile = (path) => (path === 'notes/old.txt' ? { encoding: 'windows-1252' } : undefined);
  assert.deepEqual((await readSet(files, { forFile })).set.documents, ['brûlée', 'crème']);
  await assert.rejects(readSet(files, { forFile: () => ({ encoding: 'none' }) }), { code: 'invalid-option' });
});
