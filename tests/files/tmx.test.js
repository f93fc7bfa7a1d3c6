import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { formatLinksTmx, formatTmx, parsePairs } from 'convex-kernelized-sorting/files';
import { DomUtils, parseDocument } from 'htmlparser2';
import { ROOT } from '../docs/manual.js';
import { refusal } from '../web/support/checks.js';

const DTD = join(ROOT, 'build/tmx14.dtd');
const NAMES = { a: ['<one>.txt', 'two.txt', 'lone.txt'], b: ['zwei.txt', 'eins & "1".txt'] };
const SETS = {
  a: { documents: ['</seg><b>5 &amp; 6</b> ]]>', ' two\r\nlines 😀', 'alone'] },
  b: { documents: ['Seite\fzwei\ud800', '=1+1'] },
};
const RESULT = {
  pairs: [
    { a: 0, b: 1, confidence: 0.95 },
    { a: 1, b: 0 },
  ],
};

const write = (options, result = RESULT) => formatTmx(result, NAMES, { sets: SETS, ...options });

const link = (a, b, confidence) => ({ a, b, confidence });
const ALIGNED = {
  a: ['One <b>.', 'Two.', 'Doubtful.', 'Alone.'],
  b: ['一。', '二。', '疑。'],
  links: [link([0, 1], [0, 1], 0.95), link([2], [2], 0.89), link([3], [], 1)],
};
const writeLinks = (verdicts = [true, false]) =>
  formatLinksTmx(
    { documents: verdicts.map((reliable) => ({ ...ALIGNED, reliable })) },
    { languageA: 'en', languageB: 'zh' },
  );

test('holds only the sure, two-sided links of reliable documents, joined as their script is', async () => {
  const segments = DomUtils.getElementsByTagName('seg', parseDocument(await writeLinks(), { xmlMode: true }));
  assert.deepEqual(segments.map(DomUtils.textContent), ['One <b>. Two.', '一。二。']);
  await assert.rejects(writeLinks([false]), { code: 'unreliable' });
});

test('holds the texts, names, languages and confidences of the pairs', async () => {
  const document = parseDocument(await write({ languageA: 'en', languageB: 'de-CH' }), { xmlMode: true });
  const all = (tag) => DomUtils.getElementsByTagName(tag, document);
  assert.deepEqual(all('seg').map(DomUtils.textContent), [
    SETS.a.documents[0],
    '=1+1',
    SETS.a.documents[1],
    'Seite zwei ',
  ]);
  assert.deepEqual(all('prop').map(DomUtils.textContent), ['0.9500', NAMES.a[0], NAMES.b[1], NAMES.a[1], NAMES.b[0]]);
  assert.deepEqual(
    all('tuv').map(({ attribs }) => attribs['xml:lang']),
    ['en', 'de-CH', 'en', 'de-CH'],
  );
  const { srclang, creationtoolversion } = all('header')[0].attribs;
  assert.deepEqual(
    [srclang, creationtoolversion],
    ['en', JSON.parse(readFileSync(join(ROOT, 'package.json'))).version],
  );
});

const skip = !existsSync(DTD) && process.env.CI !== 'true' && 'run scripts/fetch-tmx-dtd.sh, and install xmllint';

test("is valid by the format's DTD", { skip }, async () => {
  const validate = (input) =>
    spawnSync('xmllint', ['--noout', '--nonet', '--dtdvalid', DTD, '-'], { input, encoding: 'utf8' });
  for (const xml of [
    await write({ languageA: 'en', languageB: 'zh-Hans' }),
    await write({}, { pairs: [] }),
    await writeLinks(),
  ]) {
    const { status, stderr, error } = validate(xml);
    assert.equal(status, 0, stderr ?? error);
    assert.match(validate(xml.replace(/ segtype="\w+"/, '')).stderr, /segtype/);
  }
});

test('refuses a bad language code, and sets that are not documents', async () => {
  for (const languageB of ['', 'German', 'en"><x']) {
    await assert.rejects(write({ languageB }), refusal('invalid-option', 'options.languageB'));
  }
  await assert.rejects(write({ sets: { ...SETS, b: { vectors: [[1], [2]] } } }), refusal('invalid-option', 'set B'));
  await assert.rejects(write({ sets: undefined }), refusal('invalid-option', 'options.sets'));
});

test('is refused as a table of pairs, and not taken for damaged JSON', async () => {
  await assert.rejects(
    parsePairs(new Blob([await write()]), NAMES),
    ({ message }) => /header/.test(message) && !/fence/.test(message),
  );
});

test('holds no doubtful pair, and is not made of an unreliable result', async () => {
  const xml = await write({}, { pairs: [{ a: 0, b: 1, confidence: 0.89 }, RESULT.pairs[1]] });
  assert.deepEqual([xml.includes('eins'), xml.includes('zwei.txt')], [false, true]);
  await assert.rejects(write({}, { ...RESULT, reliable: false }), { code: 'unreliable' });
});

test('refuses one language for both sides in any case, and takes two regions of one', async () => {
  for (const format of [write, (languages) => formatLinksTmx({ documents: [] }, languages)]) {
    for (const [languageA, languageB] of [
      ['en', 'en'],
      ['pt-BR', 'PT-br'],
    ]) {
      await assert.rejects(
        format({ languageA, languageB }),
        refusal('invalid-option', 'options.languageB is the same'),
      );
    }
    for (const languageB of ['en-US', 'en'])
      assert.match(await format({ languageA: 'en-GB', languageB }), /srclang="en-GB"/);
  }
});
