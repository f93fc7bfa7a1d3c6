// Two shops' catalogues of the same made-up products.
import { bisectRight, cumsum, range } from 'd3-array';
import { randomInt, randomLogNormal } from 'd3-random';
import type { Aligned } from './data.js';
import type { Random } from './random.js';

export type Product = Record<string, string | number | null>;

const VOCABULARY = { brands: 400, nouns: 2_000, words: 20_000 };
/** The chances that a word has a typo, that it is dropped, and that a cell other than the name is empty. */
const NOISE = { typo: 0.1, dropped: 0.15, empty: 0.2 };
const PRICE = { centsInUnit: 100, spread: 0.05 };
const CONSONANTS = 'bcdfghjklmnprstvz';
const VOWELS = 'aeiou';

/** Draws k below `count` with a chance in proportion to 1 / (k + 1). */
function zipf(count: number, random: Random): () => number {
  const totals = cumsum(range(count), (k: number) => 1 / (k + 1));
  return () => bisectRight(totals, random() * totals[count - 1]);
}

/** Draws words of two to four syllables. */
export function wordMaker(random: Random): () => string {
  const pick = (letters: string) => letters[Math.floor(random() * letters.length)];
  const syllables = randomInt.source(random)(2, 5);
  return () => Array.from({ length: syllables() }, () => pick(CONSONANTS) + pick(VOWELS)).join('');
}

/** Drops a letter, doubles one, or swaps two. */
export function misspell(word: string, random: Random): string {
  const at = Math.floor(random() * (word.length - 1));
  const [first, second] = [word[at], word[at + 1]];
  const slips = [second, first + first + second, second + first];
  return word.slice(0, at) + slips[Math.floor(random() * slips.length)] + word.slice(at + 2);
}

/** The second shop names and orders its columns differently, gives prices in cents, and makes mistakes. */
export function products(count: number, random: Random): Aligned<Product> {
  const integer = randomInt.source(random);
  const [brand, noun, word] = Object.values(VOCABULARY).map((size) => {
    const [words, rank] = [range(size).map(wordMaker(random)), zipf(size, random)];
    return () => words[rank()];
  });
  const [model, wordCount] = [integer(36 ** 3, 36 ** 4), integer(4, 13)];
  const [anyPrice, markup] = [randomLogNormal.source(random)(4, 1), randomLogNormal.source(random)(0, PRICE.spread)];
  const orEmpty = <T>(cell: T) => (random() < NOISE.empty ? null : cell);
  const garble = (words: string[]) =>
    words
      .filter(() => random() >= NOISE.dropped)
      .map((one) => (random() < NOISE.typo ? misspell(one, random) : one))
      .join(' ');

  const sides: Aligned<Product> = { a: [], b: [] };
  while (sides.a.length < count) {
    const maker = brand();
    const name = [maker, noun(), word(), model().toString(36)];
    const description = range(wordCount()).map(word);
    const cents = Math.round(PRICE.centsInUnit * anyPrice());
    sides.a.push({
      name: name.join(' '),
      description: orEmpty(description.join(' ')),
      brand: orEmpty(maker),
      price: orEmpty(cents / PRICE.centsInUnit),
    });
    sides.b.push({
      cents: orEmpty(Math.round(cents * markup())),
      maker: orEmpty(garble([maker])),
      title: garble(name),
      details: orEmpty(garble(description)),
    });
  }
  return sides;
}
