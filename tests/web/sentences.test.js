// How align() cuts a string into sentences.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { align } from 'convex-kernelized-sorting';
import fc from 'fast-check';
import { plantedTranslation } from './support/translations.js';

const split = async (text) => (await align([{ a: text, b: 'x' }])).documents[0].a;
const wrap = (text, width) => text.replace(new RegExp(`(.{1,${width}})(?: |$)`, 'g'), '$1\n').trim();

for (const [what, sentences, gap = ' '] of [
  ['titles and initials', ['Dr. Brindle met J. R. Corrow at 5 p.m. on Monday.', 'It rained.']],
  ['speech', ['“Is it true?” asked Tom.', '“Yes.”', 'He left.']],
  ['French quotations', ['« C’est vrai ? » demanda Tom.', '« Oui. »', 'Il partit.']],
  ['Chinese quotations', ['他来了。', '“你好吗？”', '“很好。”', '我们走吧！'], ''],
  ['Hindi', ['वह आया।', 'हम गए।']],
  ['a line for each heading or item', ['Contents', '1. Getting there', '2. Where to sleep', 'Index'], '\r\n'],
]) {
  test(`splits ${what}`, async () => assert.deepEqual(await split(sentences.join(gap)), sentences));
}

test('joins wrapped lines, also over the end of a page, but keeps a heading apart', async () => {
  const sentences = plantedTranslation(80, 1).text.a.map((sentence) =>
    sentence.replace(/ \w/g, (start, at) => (at % 3 ? start : start.toUpperCase())),
  );
  const pages = wrap(sentences.join(' '), 60).replace(/(?<=\w)\n(?=[a-z])/, '\n\n');
  assert.deepEqual(await split(`A heading\n${pages}`), ['A heading', ...sentences]);
});

test('joins wrapped Chinese without a space', async () => {
  const sentences = Array.from({ length: 9 }, (_, k) => `${'山水风雨'.repeat(k + 3)}。`);
  assert.deepEqual(await split(sentences.join('').replace(/.{30}/g, '$&\n')), sentences);
});

test('loses and reorders nothing', async () => {
  const piece = fc.constantFrom(
    ...'A b. 7 ? » “ 。 山 😀 - Mr.'.split(' '),
    ' ',
    '\n',
    '\n\n',
    '\u2029',
    '\f',
    'word '.repeat(90),
  );
  const texts = fc
    .sample(fc.array(piece, { maxLength: 60, size: 'max' }), { numRuns: 200, seed: 1 })
    .map((pieces) => `${pieces.join('')}z`);
  const { documents } = await align(texts.map((a) => ({ a, b: 'x' })));
  for (const [index, { a }] of documents.entries()) {
    assert.equal(a.join('').replace(/\s/g, ''), texts[index].replace(/\s/g, ''));
    assert.ok(a.every((sentence) => /\S/.test(sentence)));
  }
});

test('takes paragraph breaks as evidence', async () => {
  const [long, short] = ['Aaaa aaaa aaaa aaaa aaaa.', 'Aa aa.'];
  const b = `${long}\n\n${long}`.replace(/a/g, 'б').replace(/A/g, 'Б');
  const linksOf = async (a) => (await align([{ a, b }])).documents[0].links.map((link) => link.a);
  assert.deepEqual(await linksOf(`${long} ${short}\n\n${long}`), [[0, 1], [2]]);
  assert.deepEqual(await linksOf(`${long}\n\n${short} ${long}`), [[0], [1, 2]]);
});
