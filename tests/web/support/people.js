// Made-up people, and a second register of them with other headings and some slips.
import { range } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { misspell, wordMaker } from './jobs.js';

export const DAY = 86_400_000;

export const isoDate = (time) => new Date(time).toISOString().slice(0, 10);

/** Draws from `size` made-up words, the first ones more often. */
export function vocabulary(size, random) {
  const words = range(size).map(wordMaker(random));
  return () => words[Math.floor(size * random() ** 2)];
}

/** Different people, who share given names, surnames, streets and towns as real ones do. */
export function randomPeople(count, seed = 1) {
  const random = randomLcg(seed);
  const integer = randomInt.source(random);
  const [given, surname, street, town] = [200, 1000, 400, 40].map((size) => vocabulary(size, random));
  return range(count).map(() => ({
    given: given(),
    surname: surname(),
    born: isoDate(DAY * integer(-10_000, 12_000)()),
    address: `${integer(1, 200)()} ${street()} Road`,
    town: town(),
  }));
}

export function reregister(people, seed = 2) {
  const random = randomLcg(seed);
  const slip = (word) => (random() < 0.1 ? misspell(word, random) : word);
  const orEmpty = (cell) => (random() < 0.1 ? null : cell);
  return people.map(({ given, surname, born, address, town }) => ({
    city: orEmpty(slip(town)),
    last: slip(surname),
    first: slip(given),
    street: orEmpty(address),
    birthday: orEmpty(born),
  }));
}
