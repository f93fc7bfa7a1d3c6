import assert from 'node:assert/strict';
import { test } from 'node:test';
import { align } from 'convex-kernelized-sorting';
import { plantedTranslation } from './support/translations.js';

const keyOf = ({ a, b }) => `${a}|${b}`;
const isPaired = ({ a, b }) => a.length > 0 && b.length > 0;

async function alignOne(text, options) {
  const [document] = (await align([text], options)).documents;
  for (const side of ['a', 'b']) {
    assert.deepEqual(
      document.links.flatMap((link) => link[side]),
      [...document[side].keys()],
    );
  }
  assert.ok(document.links.every(({ confidence }) => confidence >= 0 && confidence <= 1));
  return document;
}

function assertFinds(document, links) {
  const truth = new Set(links.map(keyOf));
  const sure = document.links.filter((link) => isPaired(link) && link.confidence >= 0.9);
  const right = (found) => found.filter((link) => truth.has(keyOf(link))).length;
  assert.ok(document.reliable);
  assert.ok(right(document.links) >= 0.97 * links.length, `${right(document.links)} of ${links.length}`);
  assert.ok(right(sure) >= Math.max(0.98 * sure.length, 0.7 * links.length), `${right(sure)} of ${sure.length} sure`);
}

for (const [what, passages, sidesOf] of [
  ['with no spelling in common', 200],
  ['around a missing chapter', 600, (k) => (k >= 200 && k < 400 ? 'a' : 'ab')],
  ['when half is not translated', 400, (k) => (k < 200 ? 'ab' : 'b')],
  ['after two different prefaces', 300, (k) => (k < 30 ? 'a' : k < 70 ? 'b' : 'ab')],
  ['when each text has much that the other lacks', 900, (k) => (k < 200 ? 'a' : k >= 730 ? 'b' : 'ab')],
]) {
  test(`links sentences ${what}`, async () => {
    const { text, links } = plantedTranslation(passages, 1, sidesOf);
    assertFinds(await alignOne(text), links);
  });
}

test('is sure of nothing in a text that is no translation, and the others do not suffer', async () => {
  const [good, one, other] = [1, 2, 3].map((seed) => plantedTranslation(120, seed));
  const unrelated = { a: one.text.a, b: other.text.b };
  const { documents } = await align([unrelated, good.text]);
  assertFinds(documents[1], good.links);
  for (const document of [documents[0], await alignOne(unrelated)]) {
    assert.equal(document.reliable, false);
    assert.ok(document.links.every(({ confidence }) => confidence < 0.5));
  }
});

/** Sentences of one length, so that only their words can say which of them b leaves out. */
const COLOURS = { a: ['red', 'tan', 'ash', 'sky'], b: ['кра', 'беж', 'гол'] };

test('follows a glossary', async () => {
  for (const untranslated of [1, 2]) {
    const glossary = COLOURS.a.toSpliced(untranslated, 1).map((a, k) => ({ a, b: COLOURS.b[k] }));
    const { links } = await alignOne(COLOURS, { glossary });
    for (const { a, b } of glossary) {
      assert.ok(links.some((link) => link.a.includes(COLOURS.a.indexOf(a)) && link.b.includes(COLOURS.b.indexOf(b))));
    }
  }
});

test('learns from one text what places the sentences of another', async () => {
  const { text, links } = plantedTranslation(200, 1);
  const short = plantedTranslation(12, 5, (k) => (k % 4 === 1 ? 'a' : 'ab'));
  const { documents } = await align([text, short.text]);
  assertFinds(documents[0], links);
  assert.deepEqual(documents[1].links.filter(isPaired).map(keyOf), short.links.map(keyOf));
});

test('keeps known links against the evidence, in any order and of any size', async () => {
  const { text } = plantedTranslation(60, 1);
  const known = [
    { a: [30, 31, 32, 33, 34, 35, 36, 37], b: [36] },
    { a: [0], b: [1] },
    { a: [15], b: [] },
    { a: [], b: [60] },
  ];
  const { links } = await alignOne(text, { known: known.map((link) => ({ document: 0, ...link })) });
  for (const link of known) assert.equal(links.find((each) => keyOf(each) === keyOf(link))?.confidence, 1);
});

test('takes a list as it is, whatever its sentences hold', async () => {
  const text = { a: [' One. Two. ', '', '…', 'x '.repeat(5000)], b: ['😀'] };
  const { a, b } = await alignOne(text);
  assert.deepEqual({ a, b }, text);
});

test('names what is wrong with its input', async () => {
  const text = { a: 'One. Two.', b: 'Eins. Zwei.' };
  const known = (...links) => ({ known: links.map(([a, b]) => ({ document: 0, a, b })) });
  for (const [texts, options, code, message] of [
    [[], {}, 'invalid-input', /^texts is empty/],
    [text, {}, 'invalid-input', /^texts must be an array/],
    [[text, { a: 'One.', b: ' \n' }], {}, 'invalid-input', /^texts\[1\]\.b is empty/],
    [[{ a: [], b: 'Eins.' }], {}, 'invalid-input', /^texts\[0\]\.a is empty/],
    [[{ a: ['One.', 2], b: 'Eins.' }], {}, 'invalid-input', /^texts\[0\]\.a\[1\] must be a string/],
    [[{ a: Array(250_001).fill('a'), b: 'b' }], {}, 'too-large', /250,001 sentences/],
    [[text], { hints: false }, 'invalid-option', /^options\.hints is not an option of align/],
    [[text], { known: [{ document: 1, a: [0], b: [0] }] }, 'invalid-option', /known\[0\]\.document/],
    [[text], known([[0, 2], [0]]), 'invalid-option', /known\[0\]\.a must be .* neighbouring/],
    [[text], known([[0], [2]]), 'invalid-option', /sentence 2 of b, whose last is 1/],
    [[text], known([[0], [0]], [[0], []]), 'invalid-option', /known\[1\] names sentence 0 of a, as does/],
    [[text], known([[0], [1]], [[1], [0]]), 'invalid-option', /known\[1\] crosses options\.known\[0\]/],
  ]) {
    await assert.rejects(align(texts, options), { name: 'CksError', code, message });
  }
});

test('reports progress, and stops when aborted', async () => {
  const controller = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0.1 && fraction < 1 && controller.abort(new Error('enough'));
  await assert.rejects(align([plantedTranslation(500, 1).text], { signal: controller.signal, onProgress }), /enough/);
});
