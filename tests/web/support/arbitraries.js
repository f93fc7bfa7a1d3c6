// Generators of valid calls to `match`. A call is drawn as a small recipe, so that a failure shrinks and prints well.
import { cross, range } from 'd3-array';
import { randomLcg } from 'd3-random';
import fc from 'fast-check';
import { KINDS, plant, randomPoints, table } from './sets.js';

export const ALL_METHODS = ['auto', 'cks', 'ks', 'ks-p', 'lsom', 'manifold', 'cca', 'length'];

/** To hunt for faults, set PROPERTY_SEED, and multiply the number of cases with PROPERTY_EFFORT. */
export function check(property, cases) {
  const { PROPERTY_SEED = 1, PROPERTY_EFFORT = 1 } = process.env;
  return fc.assert(property, { seed: Number(PROPERTY_SEED), numRuns: cases * Number(PROPERTY_EFFORT) });
}

export const seeds = fc.integer({ min: 1, max: 2 ** 31 - 1 });

export const kindsFor = (method) => (method === 'length' ? ['documents'] : Object.keys(KINDS));

const SIMILARITIES = [{}, { similarity: 'linear' }, { similarity: 'cosine' }, { similarity: 'gaussian' }];

const SETTINGS = {
  documents: [...SIMILARITIES, { terms: 'words' }],
  images: [...SIMILARITIES, { size: [1, 1] }, { size: [5, 3] }],
  vectors: [...SIMILARITIES, { similarity: 'gaussian', gamma: 1e-6 }, { similarity: 'gaussian', gamma: 100 }],
  distances: [{}, { gamma: 0.5 }],
  kernel: [{}],
};

const counts = fc.oneof(
  fc.integer({ min: 1, max: 8 }),
  fc.integer({ min: 1, max: 24 }),
  fc.integer({ min: 1, max: 70 }),
);

function settingsFor(method, kind) {
  if (method === 'length') return [{}];
  if (method === 'manifold')
    return SETTINGS[kind].filter(({ gamma, similarity }) => !gamma && similarity !== 'gaussian');
  return SETTINGS[kind];
}

function setRecipes(method) {
  return fc.constantFrom(...kindsFor(method)).chain((kind) =>
    fc.record({
      kind: fc.constant(kind),
      settings: fc.constantFrom(...settingsFor(method, kind)),
      count: counts,
      // Items repeat after this many.
      distinct: fc.constantFrom(Infinity, Infinity, 1, 2, 7),
      // So few that the two sets often share items.
      seed: fc.constantFrom(1, 1, 2),
    }),
  );
}

function buildSet({ kind, settings, count, distinct, seed }, order) {
  const { items, toSet } = KINDS[kind];
  const pool = items(Math.min(count, distinct), seed);
  const repeated = range(count).map((item) => pool[item % pool.length]);
  return { ...toSet(plant(repeated, order).shuffled), ...settings };
}

const shares = fc.constantFrom(0, 0, 0.1, 0.5, 0.9, 1);

const constraintRecipes = fc.record({ known: shares, alone: fc.constantFrom(0, 0, 0.3, 1), forbidden: shares });

/** Constraints that one hidden match satisfies, so that they can always be met. */
function buildConstraints(recipe, rows, cols, seed) {
  const random = randomLcg(seed);
  const some = (list, share) => list.filter(() => random() < share);
  const [first, second] = [rows, cols].map((size, side) => plant(range(size), seed + side).shuffled);
  const hidden = range(Math.max(rows, cols)).map((k) => [first[k] ?? null, second[k] ?? null]);
  const paired = hidden.slice(0, Math.min(rows, cols));
  const others = cross(range(rows), range(cols)).filter(([a, b]) => first.indexOf(a) !== second.indexOf(b));
  return {
    known: [...some(paired, recipe.known), ...some(hidden.slice(paired.length), recipe.alone)],
    forbidden: some(others, recipe.forbidden),
  };
}

const HINTS = {
  off: () => false,
  visible: () => true,
  constant: (rows, cols) => table(rows, cols, () => 3),
  diagonal: (rows, cols) => table(rows, cols, (i, j) => Number(i === j)),
  noise: (rows, cols, seed) => randomPoints(rows, seed, cols),
};

/** Recipes for `buildCall`. */
export function callRecipes(method) {
  const options = {
    seed: fc.maxSafeInteger(),
    threads: fc.integer({ min: 1, max: 3 }),
    maxIterations: fc.constantFrom(1, 2, 30),
    ...(method === 'cks' && { tolerance: fc.constantFrom(1e-3, 0.1, 10) }),
  };
  return fc.record({
    method: fc.constant(method),
    a: setRecipes(method),
    b: setRecipes(method),
    sameSize: fc.boolean(),
    seed: seeds,
    options: fc.record(options, { requiredKeys: [] }),
    ...(['auto', 'cks'].includes(method) && { constraints: constraintRecipes }),
    ...(method === 'auto' && { hints: fc.constantFrom(...Object.keys(HINTS)) }),
  });
}

export function buildCall({ method, a, b, sameSize, seed, options, constraints, hints }) {
  const [rows, cols] = [a.count, sameSize ? a.count : b.count];
  return {
    a: buildSet(a, seed),
    b: buildSet({ ...b, count: cols }, ~seed),
    rows,
    cols,
    options: {
      method,
      ...options,
      ...(constraints && buildConstraints(constraints, rows, cols, seed)),
      ...(hints && { hints: HINTS[hints](rows, cols, seed) }),
    },
  };
}
