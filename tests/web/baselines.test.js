// What sets apart each of the methods that the paper compares with.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { max, mean, range } from 'd3-array';
import { assertClose, assertFinds, partnersOf } from './support/checks.js';
import { exchanges, hsic, mutualInformation } from './support/dependence.js';
import { gaussianKernel, jitter, noisySets, plant, randomPoints } from './support/sets.js';

/** Local searches are lucky on some inputs, so they are compared over several. */
const DRAWS = [1, 2, 3, 4, 5];

const NOISE_SEED = 99;

/** For each draw, the share of the planted pairs that the method finds. `draw` gives both sides, in the same order. */
function sharesFound(method, draw, settings) {
  return Promise.all(
    DRAWS.map(async (seed) => {
      const [first, second] = draw(seed);
      const { shuffled, partners } = plant(second);
      const result = await match({ vectors: first, ...settings }, { vectors: shuffled, ...settings }, { method });
      return mean(result.pairs, ({ a, b }) => Number(partners[a] === b));
    }),
  );
}

const countPerfect = (shares) => shares.filter((share) => share === 1).length;

const unrelatedKernels = (seed) => [seed, seed + 10].map((own) => gaussianKernel(randomPoints(24, own), 0.2));

const partnersBy = async ([k, l], options) => partnersOf(await match({ kernel: k }, { kernel: l }, options));

test("'ks' climbs from a random start to where hardly any exchange raises HSIC", async () => {
  for (const seed of DRAWS) {
    const [k, l] = unrelatedKernels(seed);
    const result = await match({ kernel: k }, { kernel: l }, { method: 'ks', seed });
    const found = hsic(k, l, partnersOf(result));
    assertClose(result.report.hsic, found, 1e-4 * found, 'the reported HSIC');
    const chance = range(50).map((shuffle) => hsic(k, l, plant(range(k.length), shuffle).partners));
    assert.ok(found > max(chance), `HSIC is ${found}, and a random match has ${max(chance)}`);
    // From a random match, about half of the exchanges would.
    const rising = mean(exchanges(partnersOf(result)), (other) => Number(hsic(k, l, other) > found));
    assert.ok(rising < 0.05, `${rising} of the exchanges raise HSIC`);
  }
});

test("'ks' improves on its eigenvector start, step by step", async () => {
  const { a, b, partners } = noisySets('vectors', 40);
  const [first, last] = await Promise.all(
    [1, 100].map((maxIterations) => match(a, b, { method: 'ks', maxIterations })),
  );
  assertFinds(last, partners, 0.7);
  assert.ok(last.report.hsic > first.report.hsic);
  assert.deepEqual([first.report.converged, last.report.converged], [false, true]);
});

test("'ks-p' matches kernels that are nearly diagonal, where 'ks' is lost", async () => {
  const draw = (seed) => [randomPoints(40, seed), jitter(randomPoints(40, seed), 0.1, NOISE_SEED)];
  const [smoothed, plain] = await Promise.all(['ks-p', 'ks'].map((method) => sharesFound(method, draw, { gamma: 1 })));
  assert.ok(mean(smoothed) > Math.max(0.8, mean(plain) + 0.2), `it found ${smoothed}, against ${plain}`);
});

test("'lsom' gives up some of the HSIC of 'ks' for more mutual information", async () => {
  const leads = [];
  for (const seed of DRAWS) {
    const kernels = unrelatedKernels(seed);
    const [lsom, ks] = await Promise.all(['lsom', 'ks'].map((method) => partnersBy(kernels, { method })));
    const lead = (measure) => measure(...kernels, lsom, 3) - measure(...kernels, ks, 3);
    leads.push({ information: lead(mutualInformation), hsic: lead(hsic) });
  }
  const trades = leads.filter((lead) => lead.information > 0 && lead.hsic < 0);
  assert.ok(trades.length >= 3, `its leads are ${JSON.stringify(leads)}`);
});

test("'manifold' matches clusters that have each changed scale, which 'ks' cannot", async () => {
  const islands = (seed, scales) =>
    randomPoints(40, seed, 3).map((point, i) => [1000 * (i % 4), ...point.map((value) => value * scales[i % 4])]);
  const draw = (seed) => [islands(seed, [1, 3, 9, 27]), islands(seed, [27, 1, 81, 3])];
  const [local, global] = await Promise.all(['manifold', 'ks'].map((method) => sharesFound(method, draw)));
  assert.equal(countPerfect(local), DRAWS.length);
  assert.ok(mean(global) < 0.9, `'ks' found ${global}`);
});

test("'cca' undoes a linear map that changes the distances, which 'ks' cannot", async () => {
  const stretched = (seed, scales) =>
    randomPoints(60, seed, 4).map((point) => point.map((value, k) => scales[k] * Math.exp(value / 2)));
  const draw = (seed) => [stretched(seed, [2.5, 2, 1.5, 1]), stretched(seed, [8, 4, 2, 1])];
  const [cca, ks] = await Promise.all(
    ['cca', 'ks'].map((method) => sharesFound(method, draw, { similarity: 'linear' })),
  );
  assert.ok(countPerfect(cca) >= countPerfect(ks) + 3, `it found ${cca}, against ${ks}`);
});

test("'length' pairs by rank of length in characters, not by nearest length, words or bytes", async () => {
  const documents = ['a b c', '😀😀😀😀', 'abcdefgh', 'x'];
  const longer = [30, 20, 40, 10].map((length) => 'z'.repeat(length));
  assert.deepEqual(partnersOf(await match({ documents }, { documents: longer }, { method: 'length' })), [0, 1, 2, 3]);
});

test("'length' spreads a smaller set evenly over the ranks of a larger one", async () => {
  const { shuffled, partners } = plant(range(1, 10).map((length) => 'z'.repeat(length)));
  const result = await match({ documents: ['a', 'abc', 'ab'] }, { documents: shuffled }, { method: 'length' });
  assert.deepEqual(partnersOf(result), [partners[1], partners[7], partners[4]]);
});
