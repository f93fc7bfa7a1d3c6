import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pairs, range } from 'd3-array';
import { tsImport } from 'tsx/esm/api';

const { tokenise } = await tsImport('../../web/sets/tokenise.ts', import.meta.url);

const unpack = ({ offsets, values }) => pairs(offsets, (start, end) => Array.from(values.subarray(start, end)));

function wordsOf(texts) {
  const { words, spellings } = tokenise(texts);
  const spelt = unpack(spellings).map((points) => String.fromCodePoint(...points));
  assert.equal(new Set(spelt).size, spelt.length, 'a word has two ids');
  return unpack(words).map((ids) => ids.map((id) => spelt[id]));
}

for (const [name, text, expected] of [
  ['folds case and width', 'The ＴＨＥ ﬁn, 12!', ['the', 'the', 'fin', '12']],
  ['pairs unspaced characters', '起初神，光 a𠀀地b', ['起初', '初神', '光', 'a', '𠀀地', 'b']],
  ['keeps a mark within an unspaced run', '天\u0301地', ['天\u0301', '\u0301地']],
  ['makes a word of an emoji, and none of half a character', 'a😀b\ud800c', ['a', '😀', 'b', 'c']],
  ['spells Hangul letter by letter', '한글', ['한글'.normalize('NFD')]],
  ['knows the digits of other scripts', '٢٠١٩ ۴۵ १९४७ ปี๒๕ 𑁧𑁨', ['2019', '45', '1947', 'ปี', '25', '12']],
  ['takes a radical for its character', '⻑⻄ ⻘⽇ ⺠⻲', ['長西', '青日', '民亀']],
  ['cuts an endless word', 'a'.repeat(4098), ['a'.repeat(4096), 'aa']],
]) {
  test(name, () => assert.deepEqual(wordsOf(['', text, text]), [[], expected, expected]));
}

test('tells 50,000 words apart, and knows each again', () => {
  const words = range(50_000).map((word) => word.toString(36));
  assert.deepEqual(wordsOf([words.join(' '), words.toReversed().join(' ')]), [words, words.toReversed()]);
});

test('reads the digits of every numbering system that Intl writes', () => {
  const written = Intl.supportedValuesOf('numberingSystem')
    .map((numberingSystem) => (9876543210).toLocaleString('en', { numberingSystem, useGrouping: false }))
    .filter((text) => /^\p{Nd}+$/u.test(text));
  assert.ok(written.length > 50);
  assert.deepEqual(new Set(wordsOf(written).flat()), new Set(['9876543210']));
});

test('measures a document in code points', () => {
  assert.deepEqual(tokenise(['a😀 b', '']).lengths, Int32Array.of(4, 0));
});
