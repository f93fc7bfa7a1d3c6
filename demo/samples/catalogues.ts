// Invented products, as a shop, its supplier and second-hand sellers would list them.
import { cross } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import type { Sample } from '../src/sample/types.ts';
import { shuffled, tableSets } from './table-sets.ts';

const BRANDS = ['Larkfield', 'Ombrella', 'Quillon', 'Tessary', 'Vandermoor', 'Wrenhollow'];
const COLOURS = ['black', 'white', 'sage', 'copper', 'navy'];
const GOODS = [
  ['kettle', 'water boiler', 'Cordless, with a limescale filter'],
  ['toaster', 'toaster 4-slot', 'Wide slots and a rack for rolls'],
  ['desk lamp', 'table light', 'Dimmable, on a jointed brass arm'],
  ['rucksack', 'backpack', 'Waterproof, with a padded hip belt'],
  ['frying pan', 'skillet', 'Cast iron, and safe in the oven'],
  ['radio', 'DAB receiver', 'Portable, with forty preset stations'],
  ['blender', 'smoothie maker', 'A glass jug and five speeds'],
  ['wall clock', 'clock', 'A silent movement in a beech frame'],
  ['headphones', 'headset', 'Wireless, and folding into a pouch'],
  ['umbrella', 'brolly', 'Storm-proof, with eight steel ribs'],
] as const;

function products() {
  const integers = randomInt.source(randomLcg(0.25));
  const below = (limit: number) => integers(limit)();
  return cross(BRANDS, GOODS).map(([brand, [good, alias, description]], index) => ({
    brand,
    good,
    alias,
    description,
    series: `${brand[0]}${good[0]}`.toUpperCase(),
    model: 100 + below(900),
    colour: COLOURS[below(COLOURS.length)] as string,
    price: 15 + below(120),
    number: index + 1,
  }));
}

type Product = ReturnType<typeof products>[number];

const shopRow = ({ brand, good, description, series, model, colour, price, number }: Product) => ({
  id: `shop ${number}`,
  name: `${brand} ${series}${model} ${good}, ${colour}`,
  description,
  price: `${price}.99`,
});

export function catalogues(): Sample {
  const all = products();
  const supplied = all.map(({ brand, good, alias, series, model, colour, price, number }) => ({
    id: `stock ${5000 + ((number * 37) % 101)}`,
    cost: number % 7 === 0 ? '' : (price * 0.95).toFixed(2),
    maker: brand.toUpperCase(),
    title: `${number % 2 ? alias : good} ${number % 5 ? `${series}-${model} ` : ''}(${colour})`,
  }));
  return {
    description: 'Invented products in a shop and at its supplier, under other columns. The solver never sees the ids.',
    reading: { as: 'records' },
    ...tableSets(all.map(shopRow), supplied),
  };
}

export function offers(): Sample {
  const stocked = shuffled(products()).slice(0, 30);
  const listed = stocked.flatMap((product, position) => {
    const { brand, good, alias, series, model, colour, price } = product;
    const adverts = [
      `${colour} ${brand} ${good} ${series} ${model}, boxed`,
      `Used ${alias} by ${brand.toLowerCase()}, ${series}-${model}`,
      `${brand} ${good} in ${colour}, like new`,
    ];
    return adverts.slice(0, 1 + (position % 3)).map((advert, age) => ({ advert, asking: price - 3 * age, product }));
  });
  const mixed = shuffled(listed);
  return {
    description: 'Invented second-hand offers against a catalogue. Several offers may be for one product.',
    reading: { as: 'records' },
    pairing: 'many-to-one',
    ...tableSets(
      mixed.map(({ advert, asking }, position) => ({ id: `offer ${position + 1}`, advert, asking })),
      stocked.map(shopRow),
      mixed.map(({ product }) => shopRow(product)),
    ),
  };
}
