import assert from 'node:assert/strict';
import { test } from 'node:test';
import { layout, match } from 'convex-kernelized-sorting';
import { range, sum } from 'd3-array';
import { randomLcg } from 'd3-random';
import { assertFinds, assertSoundPlan, assertWellFormed } from './support/checks.js';
import { hide, products, randomNames } from './support/jobs.js';

const tables = (first, second) => hide({ records: first }, { records: second });

const weightOf = ({ report }, phrase) =>
  sum(report.evidence, ({ name, weight }) => (name.includes(phrase) ? weight : 0));

test('matches rows whose columns are renamed, reordered, misspelt and partly empty', async () => {
  const shops = products(300, randomLcg(1));
  const { a, b, partners } = tables(shops.a, shops.b);
  const result = await match(a, b);
  assertWellFormed(result, 300, 300);
  assertSoundPlan(result, 300, 300);
  assertFinds(result, partners, 0.95);
  assert.equal(result.reliable, true);
  assert.ok(weightOf(result, 'columns name and title') > 0, JSON.stringify(result.report.evidence));
});

test('gives no weight to a column that says nothing', async () => {
  const shops = products(300, randomLcg(2));
  const random = randomLcg(9);
  const shelves = randomNames(12);
  const shelved = (rows) => rows.map((row) => ({ ...row, shelf: shelves[Math.floor(12 * random())] }));
  const { a, b, partners } = tables(shelved(shops.a), shelved(shops.b));
  const result = await match(a, b);
  assertFinds(result, partners, 0.95);
  assert.ok(weightOf(result, 'shelf') < 0.1 * weightOf(result, 'columns'), JSON.stringify(result.report.evidence));
});

for (const [units, convert] of [
  ['the same units', (grams) => `${grams.toLocaleString('en')}.00`],
  ['other units', (grams) => grams / 453.59],
]) {
  test(`tells namesakes apart by a number in ${units}`, async () => {
    const random = randomLcg(4);
    // Each name comes in three sizes, so the names alone get a third right.
    const rows = randomNames(80, 1, 2).flatMap((name) => {
      const smallest = 100 + 2000 * random();
      return [1, 2, 4].map((times) => ({ name, grams: Math.round(times * smallest) }));
    });
    const copies = rows.map(({ name, grams }) => ({ mass: convert(Math.round(grams * (1 + random() / 50))), name }));
    const { a, b, partners } = tables(rows, copies);
    const result = await match(a, b);
    assertFinds(result, partners, 0.9);
    assert.ok(weightOf(result, 'columns grams and mass') > 0, JSON.stringify(result.report.evidence));
  });
}

test('takes two empty cells for no evidence', async () => {
  const blank = { name: '', city: null };
  const cities = randomNames(60, 2);
  const rows = [...randomNames(60, 1, 2).map((name, k) => ({ name, city: cities[k] })), blank, blank, blank, blank];
  const { a, b } = tables(rows, rows);
  const { pairs } = await match(a, b);
  for (const pair of pairs) {
    const { name } = a.records[pair.a];
    assert.equal(b.records[pair.b].name, name);
    assert.equal(pair.confidence >= 0.5, name !== '', `'${name}' has confidence ${pair.confidence}`);
  }
});

const { a: catalogue } = products(30, randomLcg(3));

for (const method of ['cks', 'ks', 'ks-p', 'lsom', 'manifold', 'cca']) {
  test(`'${method}' takes records`, async () => {
    const { a, b } = tables(catalogue, catalogue);
    assertWellFormed(await match(a, b, { method }), 30, 30);
  });
}

test('matches records against documents', async () => {
  const { a, b, partners } = hide(
    { records: catalogue },
    { documents: catalogue.map((row) => Object.values(row).join(' ')) },
  );
  assertFinds(await match(a, b), partners, 0.9);
});

test('lays like records out together', async () => {
  const kinds = ['ripe green apple', 'steel claw hammer'];
  const records = range(12).map((k) => ({ kind: kinds[k % 2], code: `x${k}` }));
  const { positions } = await layout({ records }, { rows: 1, cols: 12 });
  assert.equal(new Set(positions.map(([x], k) => x < 6 === (k % 2 === 0))).size, 1);
});

test('matches a log to one that counts its seconds from 1970', async () => {
  const random = randomLcg(4);
  const events = range(200).map((k) => ({ at: 1_700_000_000 + 90 * k + Math.floor(80 * random()), kind: k % 3 }));
  const written = events.map(({ at, kind }) => ({ time: new Date(1000 * at).toISOString(), kind }));
  const { a, b, partners } = tables(written, events);
  assertFinds(await match(a, b), partners, 0.99);
});
