import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatGlossary, parseGlossary } from 'convex-kernelized-sorting/files';
import writeWorkbook from 'write-excel-file/universal';
import { refusal } from '../web/support/checks.js';

const parse = (data) => parseGlossary(new Blob([data]));

test('a written glossary holds no formula, and comes back', async () => {
  const entries = [
    { a: '=SUM(A1)', b: '-ing', weight: 0.9375 },
    { a: 'salt, "fine"; dry', b: '盐', weight: 1e-7 },
    { a: 'a', b: 'b', weight: 1 },
  ];
  const csv = await formatGlossary(entries);
  assert.ok(csv.startsWith("a,b,weight\n'=SUM(A1),'-ing,0.9375\n"), csv);
  assert.deepEqual(await parse(csv), entries);
  assert.deepEqual(await parse(await formatGlossary([])), []);
});

test('reads term lists as people keep them', async () => {
  const expected = [
    { a: 'white house', b: '白宫', weight: 1 },
    { a: 'sea', b: '海', weight: 0.5 },
  ];
  const files = [
    '\ufeffa;b;weight\r\nwhite house;白宫;\r\nsea;海;0,5\r\n',
    'note,B,Weight,A\nx,白宫,1,white house\n,,,untranslated\n,海,.5, sea',
    'English\tChinese\tScore\nwhite house\t白宫\t1\nsea\t海\t0.5',
    Buffer.from('\ufeffwhite house\t白宫\nsea\t海\t0.5', 'utf16le'),
    await writeWorkbook([
      ['white house', '白宫'],
      ['sea', '海', 0.5],
    ]).toBlob(),
  ];
  for (const file of files) assert.deepEqual(await parse(file), expected, String(file));
});

test('refuses what it would have to guess at', async () => {
  const refuses = (data, ...phrases) => assert.rejects(parse(data), refusal('invalid-input', ...phrases));
  await refuses('id,en,de\n1,sea,Meer', 'row 2', '"a" and "b"');
  await refuses('1,sea,2,Meer', 'row 1', 'more than three');
  await refuses('a,b,weight\nsea,Meer,-1', 'row 2', '"-1"');
  await refuses('sea\nland', 'no row has two terms');
  await refuses('', 'no row has two terms');
  await assert.rejects(parse(Buffer.from('a,b\nsize,Größe', 'latin1')), refusal('not-utf8', 'CSV UTF-8'));
  await assert.rejects(formatGlossary([{ a: 'sea' }]), refusal('invalid-input', 'entries[0].b'));
});
