// Two shops' catalogues, as records or as lines of text.
import { range } from 'd3-array';
import { type Product, products } from '../lib/generated-records.js';
import type { Random } from '../lib/random.js';
import { between, logBetween, oneOf } from './chance.js';
import type { World } from './plan.js';
import { asDocuments, garble } from './texts.js';

const EDITIONS = ['standard', 'deluxe', 'pro', 'upgrade', 'home', 'academic', 'mac', 'windows', 'black', 'white'];
const COLUMN_NAMES = [
  ['name', 'description', 'brand', 'price'],
  ['title', 'details', 'maker', 'cost'],
];

function catalogue(originals: Product[], random: Random): World<Product> {
  const noise = logBetween(0.02, 0.6, random);
  const [empty, markup] = [between(0, 0.7, random), logBetween(0.01, 0.5, random)];
  const columns = [0, ...[1, 2, 3].filter(() => random() < 0.65)];
  const blur = (cell: Product[string], amount: number) => {
    if (typeof cell === 'string') return garble(cell, amount, random);
    return cell && Math.round(100 * cell * Math.exp(markup * between(-1, 1, random))) / 100;
  };
  const asLines = random() < 0.35;
  return {
    copy(source, side) {
      const cells = Object.values(originals[source]);
      const cell = (k: number) => (k > 0 && random() < empty ? null : blur(cells[k], side === 0 ? noise / 3 : noise));
      return Object.fromEntries(columns.map((k) => [COLUMN_NAMES[side][k], cell(k)]));
    },
    toSet: (records) => (asLines ? asDocuments(records.map((one) => Object.values(one).join(' '))) : { records }),
  };
}

export const productWorld = (count: number, random: Random) => catalogue(products(count, random).a, random);

/** Products come in lines, whose editions differ in a word or two and in price. */
export function editionWorld(count: number, random: Random): World<Product> {
  const mostEditions = oneOf([2, 3, 5, 8], random);
  const originals = products(count, random).a.flatMap((line) => {
    const firstYear = 2000 + Math.floor(20 * random());
    return range(Math.ceil(mostEditions * random())).map((k) => ({
      ...line,
      name: `${line.name} ${oneOf(EDITIONS, random)} ${firstYear + k}`,
      price: line.price && Number(line.price) * logBetween(0.6, 1.6, random),
    }));
  });
  return catalogue(originals, random);
}
