// Short names, misspelt or written in another alphabet.
import { range, shuffler } from 'd3-array';
import { zipf } from '../lib/generated.js';
import { misspell, wordMaker } from '../lib/generated-records.js';
import type { Random } from '../lib/random.js';
import { between, oneOf } from './chance.js';
import type { World } from './plan.js';
import { asDocuments } from './texts.js';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const CYRILLIC = 'абвгдежзиклмнопрстуфхцчшыя';

export function nameWorld(count: number, random: Random): World<string> {
  const word = wordMaker(random);
  // Real names share words, such as a first name or "Island".
  const common = range(Math.ceil(count / 3)).map(word);
  const rank = zipf(common.length, 1, random);
  const [longer, slips, renamed] = [random(), between(0, 4, random), oneOf([0, between(0, 0.4, random)], random)];
  const anyName = () => (random() < longer ? `${common[rank()]} ${word()}` : word());
  const names = range(count).map(anyName);
  const slip = (name: string) => (name.length > 2 ? misspell(name, random) : name);
  return {
    copy(source, side) {
      if (side === 0) return names[source];
      return random() < renamed ? anyName() : range(Math.round(2 * slips * random())).reduce(slip, names[source]);
    },
    toSet: asDocuments,
  };
}

export function cipherWorld(count: number, random: Random): World<string> {
  const { copy } = nameWorld(count, random);
  const letters = shuffler(random)([...CYRILLIC]);
  const encipher = (name: string) => name.replace(/[a-z]/g, (letter) => letters[LATIN.indexOf(letter)]);
  return { copy, toSet: (names, side) => asDocuments(side === 0 ? names : names.map(encipher)) };
}
