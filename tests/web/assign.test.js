import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assign } from 'convex-kernelized-sorting';
import { range, sum, transpose } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { munkres } from 'munkres';
import { assertClose, refusal } from './support/checks.js';
import { table } from './support/sets.js';

function bruteForce(costs) {
  if (costs.length > costs[0].length) return bruteForce(transpose(costs));
  const least = (row, free) => {
    if (row === costs.length) return 0;
    return Math.min(...free.map((col, k) => costs[row][col] + least(row + 1, free.toSpliced(k, 1))));
  };
  return least(0, range(costs[0].length));
}

function assertOptimal({ columns, cost }, costs, optimum, tolerance = 0) {
  const chosen = Array.from(columns.entries()).filter(([, col]) => col !== -1);
  assert.ok(columns instanceof Int32Array);
  assert.equal(columns.length, costs.length);
  assert.equal(chosen.length, Math.min(costs.length, costs[0].length));
  assert.equal(new Set(chosen.map(([, col]) => col)).size, chosen.length);
  const total = chosen.reduce((partial, [row, col]) => partial + costs[row][col], 0);
  assertClose(total, optimum, tolerance, 'the sum of the chosen entries');
  assertClose(cost, optimum, tolerance, 'the cost');
}

for (const [goal, sign] of [
  ['minimising', 1],
  ['maximising', -1],
]) {
  test(`agrees with brute force when ${goal}, with ties and forbidden pairs`, async () => {
    const random = randomLcg(1);
    const integer = randomInt.source(random);
    let infeasible = 0;
    for (let trial = 0; trial < 300; trial++) {
      const forbiddenShare = [0, 0.3, 0.6][trial % 3];
      const entry = () => (random() < forbiddenShare ? Infinity : integer(-9, 10)());
      const costs = table(integer(1, 7)(), integer(1, 7)(), entry);
      const signed = costs.map((row) => row.map((cost) => sign * cost));
      const optimum = bruteForce(costs);
      const answer = assign(signed, { maximize: sign < 0 });
      if (optimum === Infinity) {
        infeasible++;
        await assert.rejects(answer, refusal('infeasible', 'costs'));
      } else {
        assertOptimal(await answer, signed, sign * optimum);
      }
    }
    assert.ok(infeasible > 10 && infeasible < 150, `${infeasible} of the trials were infeasible`);
  });
}

for (const [name, rows, cols, entry] of [
  ['large', 500, 500, (random) => random()],
  ['tied', 300, 300, (random) => Math.floor(3 * random())],
  ['constant', 200, 200, () => 7],
  ['near-flat', 200, 200, (random) => 1 + 1e-8 * random()],
  ['wide', 100, 400, (random) => random() - 0.5],
  ['tall', 400, 100, (random) => random() - 0.5],
  ['rank-one', 150, 150, (_, i, j) => i * j],
  ['wide, nearly rank-one', 150, 220, (random, i, j) => i * j + random()],
]) {
  test(`agrees with munkres on a ${name} matrix`, async () => {
    const random = randomLcg(2);
    const costs = table(rows, cols, (i, j) => entry(random, i, j));
    const optimum = sum(munkres(costs), ([row, col]) => costs[row][col]);
    assertOptimal(await assign(costs), costs, optimum, 1e-11);
  });
}

test('reads flat single-precision costs row by row', async () => {
  const { columns, cost } = await assign({ rows: 2, cols: 3, data: Float32Array.of(5, 4, 1, 2, 6, 1.5) });
  assert.deepEqual([[...columns], cost], [[2, 0], 3]);
});

test('copes with costs whose differences overflow', async () => {
  const { columns } = await assign([
    [1e308, -1e308],
    [-1e307, 1e308],
  ]);
  assert.deepEqual([...columns], [1, 0]);
});

test('assigns nothing when there are no rows or no columns', async () => {
  assert.deepEqual(await assign([]), { columns: Int32Array.of(), cost: 0 });
  assert.deepEqual(await assign([[], []]), { columns: Int32Array.of(-1, -1), cost: 0 });
});

for (const [fault, costs, options, code, phrase] of [
  ['NaN', [[1, NaN]], {}, 'invalid-input', 'costs[0][1]'],
  ['−Infinity when minimising', [[1], [-Infinity]], {}, 'invalid-input', 'costs[1][0]'],
  ['Infinity when maximising', [[Infinity]], { maximize: true }, 'invalid-input', '-Infinity to forbid'],
  ['ragged rows', [[1, 2], [3]], {}, 'invalid-input', 'costs[1] has length 1'],
  ['an unknown option', [[1]], { maximise: true }, 'invalid-option', 'options.maximise'],
  ['two rows that need one column', table(2, 2, (_, col) => (col ? Infinity : 1)), {}, 'infeasible', 'row'],
]) {
  test(`refuses ${fault}, and the next call works`, async () => {
    await assert.rejects(assign(costs, options), refusal(code, phrase));
    assert.equal((await assign([[4, 3]])).cost, 3);
  });
}
