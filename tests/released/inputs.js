// The inputs behind fixtures/. They are kept apart from the other tests' generators, because they must never change.
import { permute, range, shuffler } from 'd3-array';
import { randomInt, randomLcg, randomNormal } from 'd3-random';

const shuffled = (items) => permute(items, shuffler(randomLcg(7))(range(items.length)));

function noisyPoints(count, seed) {
  const normal = randomNormal.source(randomLcg(seed))();
  const points = range(count).map(() => range(4).map((axis) => (1 + axis / 2) * normal()));
  return [points, shuffled(points.map((point) => point.map((value) => value + 0.15 * normal())))];
}

/** The second side has another vocabulary, and a tenth of its words are replaced. */
function noisyTexts(count, seed) {
  const random = randomLcg(seed);
  const word = () => Math.floor(400 * random() ** 2);
  const stories = range(count).map(() => Array.from({ length: randomInt.source(random)(30, 120)() }, word));
  const retold = stories.map((story) => story.map((each) => (random() < 0.1 ? word() : each)));
  const spell = (alphabet) => (story) => story.join(' ').replace(/\d/g, (digit) => alphabet[digit]);
  return [stories.map(spell('aeikmnorst')), shuffled(retold.map(spell('αβγδεζηθικ')))];
}

const kernelOf = (points) =>
  points.map((p) => points.map((q) => 1 / (1 + p.reduce((sum, value, k) => sum + (value - q[k]) ** 2, 0) / 8)));

export const NOISY = {
  vectors: noisyPoints(40, 1).map((vectors) => ({ vectors })),
  'unequal vectors': noisyPoints(36, 2).map((points, side) => ({ vectors: points.slice(6 * side) })),
  kernels: noisyPoints(32, 3).map((points) => ({ kernel: kernelOf(points) })),
  documents: noisyTexts(30, 4).map((documents) => ({ documents })),
};

const METHODS = ['cks', 'ks', 'ks-p', 'lsom', 'manifold', 'cca', 'length'];

/** Each method whose pairs are promised, with each input that it takes. */
export const PINNED_RUNS = METHODS.flatMap((method) =>
  Object.keys(NOISY)
    .filter((input) => method !== 'length' || input === 'documents')
    .map((input) => ({ method, input, name: `${method} on ${input}` })),
);

/** Names that need quoting, escaping and more than ASCII. B holds the same points, turned, less the last. */
export const NAMES = {
  a: ['plain', 'with, comma', '=formula', 'café', 'say "hi"', 'spare'],
  b: ['四', 'one', '-two', 'five;5', 'three'],
};

export const TABLES = {
  'a.csv': 'name,x,y\nplain,0,0\n"with, comma",1,0\n=formula,0,3\ncafé,5,5\n"say ""hi""",9,1\nspare,4,2\n',
  'b.csv': 'name,x,y\n四,5,-5\none,0,0\n-two,0,-1\n"five;5",1,-9\nthree,3,0\n',
};

export const DECISIONS = {
  known: [
    [0, 3],
    [2, null],
  ],
  forbidden: [
    [1, 1],
    [1, 2],
  ],
};

export const TERMS = [
  { a: 'white house', b: '白宫', weight: 0.93 },
  { a: '=sum', b: 'Summe, die', weight: 1 },
];

/** beae86d named the rows of the first by their names, and numbered those of the second. */
export const SHOPS = {
  'shop.csv':
    'name,sku,brand\nSteel kettle,K-200,Larkfield\nBread knife,B-26,Quillon\nDown sleeping bag,S-12,Tessary\n',
  'list.csv': 'name\nsleeping bag of down\nkettle of steel\nknife for bread\n',
};
