// Made-up texts with a translation that shares no spelling with them, and the true links.
import { randomLcg } from 'd3-random';

const spell = (word, letters) =>
  [...(((word + 1) * 7919) % 9973).toString(letters.length)].map((digit) => letters[parseInt(digit, 36)]).join('');
const sentenceOf = (words, letters) =>
  `${words.map((word) => spell(word, letters)).join(' ')}.`.replace(/./, (first) => first.toUpperCase());

/** `sidesOf(k)` says which texts have passage k: 'ab', 'a' or 'b'. Every seventh passage is two sentences in b. */
export function plantedTranslation(passages, seed, sidesOf = () => 'ab') {
  const random = randomLcg((seed * Math.SQRT2) % 1);
  const text = { a: [], b: [] };
  const links = [];
  for (let k = 0; k < passages; k++) {
    const words = Array.from({ length: 6 + Math.floor(25 * random() ** 2) }, () => Math.floor(600 ** random()));
    const kept = words.filter(() => random() < 0.9);
    const half = Math.ceil(kept.length / 2);
    const parts = { a: [words], b: k % 7 === 3 ? [kept.slice(0, half), kept.slice(half)] : [kept] };
    const add = (side, letters) =>
      sidesOf(k).includes(side) ? parts[side].map((part) => text[side].push(sentenceOf(part, letters)) - 1) : [];
    const link = { a: add('a', 'aeioklmnst'), b: add('b', 'аеиобвгджз') };
    if (sidesOf(k) === 'ab') links.push(link);
  }
  return { text, links };
}
