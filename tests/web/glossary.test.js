import assert from 'node:assert/strict';
import { test } from 'node:test';
import { glossary, match } from 'convex-kernelized-sorting';
import { randomLcg } from 'd3-random';
import { partnersOf, refusal, warningCodes } from './support/checks.js';
import { plant, plantedSets, randomStories, write } from './support/sets.js';

const GREEK = 'αβγδεζηθικ';

function translated(count, seed) {
  const stories = randomStories(count, seed);
  const { shuffled, partners } = plant(stories);
  const documents = (some, alphabet) => ({ documents: some.map((story) => write(story, alphabet)) });
  return { a: documents(stories), b: documents(shuffled, GREEK), partners };
}

/** Learns from rows of [a's text, b's text], of which each document holds a few. */
function learnFrom(phrases, toSet = (documents) => ({ documents })) {
  const random = randomLcg(1);
  const chosen = Array.from({ length: 200 }, () => phrases.filter(() => random() < 0.25));
  const [a, b] = [0, 1].map((side) => toSet(chosen.map((some) => some.map((pair) => pair[side]).join('; '))));
  return glossary(a, b, { pairs: chosen.map((_, item) => ({ a: item, b: item })) });
}

const lines = (entries) => entries.map(({ a, b }) => `${a} ${b}`).sort();

test('finds a planted dictionary, surest first, and it matches a few new documents', async () => {
  const { a, b } = translated(150, 1);
  const entries = await glossary(a, b, await match(a, b));
  const truth = new Map(Array.from({ length: 1000 }, (_, word) => [write([word]), write([word], GREEK)]));
  assert.ok(entries.length > 950, `${entries.length} entries`);
  assert.deepEqual(lines(entries.filter((entry) => truth.get(entry.a) !== entry.b)), []);
  assert.ok(entries.every(({ weight }, k) => weight > 0 && weight <= (entries[k - 1]?.weight ?? 1)));

  const few = translated(6, 2);
  const result = await match(few.a, few.b, { glossary: entries, hints: false });
  assert.deepEqual(partnersOf(result), few.partners);
  assert.equal(result.report.evidence[0].name, 'your glossary');
  assert.ok(result.report.hintsUsed);
});

test('learns nothing from pairs that are wrong, or that are not confident', async () => {
  const { a, b, partners } = translated(150, 1);
  const doubtful = partners.map((partner, item) => ({ a: item, b: partner, confidence: 0.4 }));
  assert.deepEqual(await glossary(a, b, { pairs: doubtful }), []);
  const unrelated = translated(150, 9);
  assert.deepEqual(await glossary(a, unrelated.b, await match(a, unrelated.b)), []);
});

test('gives whole words as they are written, and no numbers', async () => {
  const phrases = [
    ['international', 'Internationale'],
    ["don't", 'nicht'],
    ['Istanbul', 'İstanbul'],
    ['file', 'Datei'],
    ['1999', '1999'],
    ['%s', '%s'],
  ];
  const expected = lines(phrases.slice(0, 4).map(([a, b]) => ({ a, b })));
  assert.deepEqual(lines(await learnFrom(phrases)), expected);
  assert.deepEqual(
    lines(await learnFrom(phrases, (texts) => ({ records: texts.map((text) => ({ text })) }))),
    expected,
  );
});

test('cuts Chinese into words, and mends a name that the segmenter breaks', async () => {
  const filler = Array.from({ length: 120 }, (_, k) => ['', String.fromCodePoint(0x9500 + k)]);
  const phrases = [['library', '图书馆'], ['university', '大学'], ['Gomorrah', '蛾摩拉'], ...filler];
  const pieces = [...new Intl.Segmenter('zh', { granularity: 'word' }).segment('蛾摩拉')];
  assert.ok(pieces.length > 1, 'the name must be one that the segmenter does not know');
  assert.deepEqual(lines(await learnFrom(phrases)), ['Gomorrah 蛾摩拉', 'library 图书馆', 'university 大学']);
});

test("a caller's terms may be phrases, in any case, with endings, or inside unspaced text", async () => {
  const a = { documents: ['The WHITE HOUSE said so', 'a white car, a house', 'our gardens', 'by the sea', 'Seoul'] };
  const b = { documents: ['在海边', 'puutarhassa', '서울에서', '白宫这样说', 'auto'] };
  const terms = { 'White House': '白宫', car: 'auto', garden: 'puutarha', sea: '海', seoul: '서울' };
  const entries = Object.entries(terms).map(([a, b]) => ({ a, b }));
  assert.deepEqual(partnersOf(await match(a, b, { glossary: entries, hints: false })), [3, 4, 1, 0, 2]);
});

test('the terms stay with their sides when a is larger, and when items are left out', async () => {
  const a = { documents: ['none', 'cat', 'dog', 'owl', 'other'] };
  const b = { documents: ['сова', 'кот', 'пёс'] };
  const entries = Object.entries({ cat: 'кот', dog: 'пёс', owl: 'сова' }).map(([a, b]) => ({ a, b }));
  const { pairs } = await match(a, b, { glossary: entries, hints: false, known: [[0, null]] });
  assert.deepEqual(
    pairs.map(({ a, b }) => `${a}-${b}`),
    ['1-1', '2-2', '3-0'],
  );
});

test('the heavier of two rival entries wins', async () => {
  const sets = [{ documents: ['bank', 'x'] }, { documents: ['берег', 'банк'] }];
  for (const [weights, partner] of [
    [[9, 1], 0],
    [[1, 9], 1],
  ]) {
    const entries = sets[1].documents.map((b, k) => ({ a: 'bank', b, weight: weights[k] }));
    assert.equal(partnersOf(await match(...sets, { glossary: entries, hints: false }))[0], partner);
  }
});

test('a few wrong entries do not overturn a clear structure', async () => {
  const { a, b, partners } = translated(60, 3);
  const entries = [1, 2, 3].map((word) => ({ a: write([word]), b: write([word + 10], GREEK) }));
  assert.deepEqual(partnersOf(await match(a, b, { glossary: entries })), partners);
});

test('warns of a glossary that fits no text', async () => {
  const sets = [{ documents: ['cat', 'dog'] }, { documents: ['пёс', 'кот'] }];
  const warns = async (entry) => warningCodes(await match(...sets, { glossary: [entry] })).includes('glossary-unused');
  assert.deepEqual([await warns({ a: 'кот', b: 'cat' }), await warns({ a: 'cat', b: 'кот' })], [true, false]);
});

test('refuses bad entries, sets without words, and a result of other sets', async () => {
  const { a, b } = translated(5, 1);
  const vectors = plantedSets('vectors', 5);
  const entry = { a: 'x', b: 'y' };
  const refuses = (options, ...phrases) => assert.rejects(match(a, b, options), refusal('invalid-option', ...phrases));
  await refuses({ glossary: { x: 'y' } }, 'options.glossary');
  await refuses({ glossary: [entry, { a: 'x', b: ' ' }] }, 'options.glossary[1].b');
  await refuses({ glossary: [{ ...entry, weight: -1 }] }, 'options.glossary[0].weight');
  await refuses({ glossary: [entry], method: 'cks' }, 'options.glossary', "'auto'");
  await assert.rejects(match(a, vectors.b, { glossary: [entry] }), refusal('invalid-option', 'b is { vectors }'));

  const result = await match(a, b);
  await assert.rejects(glossary(vectors.a, b, result), refusal('invalid-input', 'a is { vectors }'));
  await assert.rejects(glossary(a, translated(6, 1).b, result), refusal('invalid-input', '5 and 6'));
  await assert.rejects(glossary(a, b, { pairs: [{ a: 0, b: 5 }] }), refusal('invalid-input', 'result.pairs[0].b'));
});
