// Invented members of a club, some of whom were entered again over the years.
import { range } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import type { Sample } from '../src/sample/types.ts';
import { shuffled } from './table-sets.ts';

const FIRST_NAMES =
  'Ada Bruno Carmen Dev Elin Farid Greta Hugo Inès Jonas Keiko Liam Marta Nils Olga Priya Rafael Sofia Tomas Yusuf'.split(
    ' ',
  );
const STEMS = 'Ash Brack Cald Dun Ever Fenn Gar Hal Kest Lark Marl Oak Pell Raven Thorn'.split(' ');
const ENDINGS = 'by croft field ford wick worth'.split(' ');
const STREETS = ['Harbour', 'Mill', 'Orchard', 'Quarry', 'Chapel', 'Ferry', 'Beacon', 'Tanner', 'Willow', 'Kiln'];
const TOWNS = ['Ashwick', 'Corrow', 'Dunmere', 'Elsby', 'Farholm', 'Gullness'];
const PEOPLE = 120;

export function members(): Sample {
  const integers = randomInt.source(randomLcg(0.4));
  const below = (limit: number) => integers(limit)();
  const oneOf = <Item>(items: Item[]) => items[below(items.length)] as Item;
  const digits = (count: number) =>
    range(count)
      .map(() => below(10))
      .join('');
  const home = () => ({ address: `${1 + below(90)} ${oneOf(STREETS)} Road`, town: oneOf(TOWNS) });
  // These numbers are set aside for fiction.
  const phone = () => `07700 900${digits(3)}`;
  const invent = () => ({
    name: `${oneOf(FIRST_NAMES)} ${oneOf(STEMS)}${oneOf(ENDINGS)}`,
    born: new Date(Date.UTC(1950, 0, below(20_000))).toISOString().slice(0, 10),
    ...home(),
    phone: phone(),
  });
  type Person = ReturnType<typeof invent>;
  const slips: ((person: Person) => Partial<Person>)[] = [
    ({ name }) => ({ name: name.replace(/(?<=.)\S* /, '. ') }),
    ({ name }) => ({ name: name.replace(/(.)(.)(.)$/, '$2$1$3') }),
    ({ address }) => ({ address: address.replace('Road', 'Rd') }),
    home,
    () => ({ phone: phone() }),
    () => ({ phone: '' }),
    () => ({ born: '' }),
  ];
  const enterAgain = (person: Person) =>
    range(1 + below(4)).reduce((row) => ({ ...row, ...oneOf(slips)(row) }), person);
  const rows = range(PEOPLE).flatMap((number) => {
    const person = invent();
    return [person, ...range(number % 4 ? 0 : 1 + below(2)).map(() => enterAgain(person))];
  });
  const lines = shuffled(rows).map((row, place) => [`M${101 + place}`, ...Object.values(row)].join());
  return {
    description: 'Invented members of a club. Some were entered again, with a slip, a gap or a new address.',
    sets: [[{ name: 'members.csv', content: ['id,name,born,address,town,phone', ...lines].join('\n') }]],
  };
}
