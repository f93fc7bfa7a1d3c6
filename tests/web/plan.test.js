import assert from 'node:assert/strict';
import { test } from 'node:test';
import { candidates, match } from 'convex-kernelized-sorting';
import { descending, range } from 'd3-array';
import { assertClose, assertSoundPlan, refusal } from './support/checks.js';
import { overlappingSets, plantedSets } from './support/sets.js';

const METHODS = ['auto', 'cks', 'ks', 'ks-p', 'lsom', 'manifold', 'cca', 'length'];
/** A weight below this may be left out of the plan. */
const NEGLIGIBLE = 1e-3;

const { a: smaller, b: larger } = overlappingSets('documents', 30, 0, 8);

for (const method of METHODS) {
  for (const [shape, a, b] of [
    ['a smaller a', smaller, larger],
    ['a larger a', larger, smaller],
  ]) {
    test(`under '${method}' with ${shape}, the plan is soft cut to each item's likeliest partners`, async () => {
      const result = await match(a, b, { method });
      const { plan, soft } = result;
      assertSoundPlan(result, a.documents.length, b.documents.length);
      const items = [...range(soft.rows).map((a) => ({ a })), ...range(soft.cols).map((b) => ({ b }))];
      for (const item of items) {
        const listed = candidates({ plan }, item, { count: 100 });
        for (const { a, b, weight } of listed) assertClose(weight, soft.data[a * soft.cols + b], NEGLIGIBLE);
        for (const [rank, { weight }] of candidates({ soft }, item).entries()) {
          assertClose(listed[rank]?.weight ?? 0, weight, NEGLIGIBLE, `weight ${rank} of ${JSON.stringify(item)}`);
        }
      }
    });
  }

  test(`under '${method}', soft: false empties soft and changes nothing else`, async () => {
    const [full, lean] = await Promise.all([true, false].map((soft) => match(smaller, larger, { method, soft })));
    assert.equal(full.soft.data.length, 30 * 38);
    assert.deepEqual(lean, { ...full, soft: { rows: 0, cols: 0, data: new Float32Array() } });
  });

  test(`under '${method}', the report lists its evidence heaviest first, and only 'auto' has an overlap`, async () => {
    const { report } = await match(smaller, larger, { method });
    const weights = report.evidence.map(({ weight }) => weight);
    assert.deepEqual(weights, weights.toSorted(descending));
    for (const { name, weight } of report.evidence) assert.ok(/\w/.test(name) && weight >= 0, `${name}: ${weight}`);
    if (method !== 'auto') return assert.ok(!('overlap' in report));
    assert.ok(weights.length > 0);
    assertClose(report.overlap, 30, 3, 'the overlap');
  });
}

for (const method of ['auto', 'cks']) {
  test(`under '${method}', the plan honours known and forbidden pairs`, async () => {
    const { a, b, partners } = plantedSets('vectors', 30);
    const known = [
      [0, partners[1]],
      [2, null],
    ];
    const result = await match(a, b, { method, known, forbidden: [[3, partners[3]]], soft: false });
    const weighty = (item) => candidates(result, item, { count: 30 }).filter(({ weight }) => weight > 0);
    assert.deepEqual(weighty({ a: 0 }), [{ a: 0, b: partners[1], weight: 1 }]);
    assert.deepEqual(weighty({ a: 2 }), []);
    assert.ok(weighty({ a: 3 }).every(({ b }) => b !== partners[3]));
  });
}

test('refuses a soft that is not a boolean', () =>
  assert.rejects(match(smaller, larger, { soft: 'yes' }), refusal('invalid-option', 'options.soft')));

test('a pair that was never a candidate weighs next to nothing in soft', async () => {
  const { a, b, partners } = plantedSets('documents', 200);
  const { soft } = await match(a, b);
  assert.ok(partners.every((partner, item) => soft.data[item * soft.cols + partner] > 0.9));
});
