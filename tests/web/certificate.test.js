// Checks the report of 'cks' against arithmetic done here, in double precision.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { sum } from 'd3-array';
import { munkres } from 'munkres';
import { assertClose, assertWellFormed, CKS, partnersOf, rowsOf, warningCodes } from './support/checks.js';
import { centre, noisySets, plantedSets, table } from './support/sets.js';

const SIZE = 30;
const { a, b } = noisySets('kernel', SIZE);

const inner = (x, y) => sum(x, (row, i) => sum(row, (entry, j) => entry * y[i][j]));

/** KX − XL. */
const commutator = (x) =>
  table(SIZE, SIZE, (i, j) => sum(x, (_, s) => a.kernel[i][s] * x[s][j] - x[i][s] * b.kernel[s][j]));

/** The objective at `soft`, and the least that its tangent plane reaches: by convexity, the optimum lies between. */
function bracketOptimum({ soft }) {
  const p = rowsOf(soft);
  const residual = commutator(p);
  const halfGradient = commutator(residual);
  const objective = inner(residual, residual);
  const bestVertex = sum(munkres(halfGradient), ([i, j]) => halfGradient[i][j]);
  return { objective, lowerBound: objective - 2 * (inner(halfGradient, p) - bestVertex) };
}

test('reports the objective at `soft`, within the tolerance of the optimum', async () => {
  const result = await match(a, b, CKS);
  const { objective, gap, converged } = result.report;
  assertWellFormed(result, SIZE, SIZE);
  assertClose(objective, bracketOptimum(result).objective, 1e-4 * objective, 'the objective');
  assert.equal(converged, true);
  assert.ok(gap >= 0 && gap <= 0.01 * objective, `the gap is ${gap} of ${objective}`);
});

test('the gap bounds the distance to the optimum, wherever the solver stops', async () => {
  const best = bracketOptimum(await match(a, b, { ...CKS, tolerance: 1e-5, maxIterations: 20_000 }));
  assert.ok(best.lowerBound >= 0.99 * best.objective, 'the optimum is not pinned down');
  for (const stop of [{ maxIterations: 1 }, { maxIterations: 7 }, { maxIterations: 50 }, { tolerance: 0.2 }, {}]) {
    const result = await match(a, b, { ...CKS, ...stop });
    const excess = bracketOptimum(result).objective - best.objective;
    assertWellFormed(result, SIZE, SIZE);
    assert.ok(
      result.report.gap >= excess,
      `with ${JSON.stringify(stop)} the gap ${result.report.gap} is below ${excess}`,
    );
  }
});

test('the gap covers the whole objective when the optimum is zero', async () => {
  const exact = plantedSets('kernel', SIZE);
  for (const maxIterations of [1, 5, 25]) {
    const { objective, gap } = (await match(exact.a, exact.b, { ...CKS, maxIterations })).report;
    assert.ok(gap >= objective * (1 - 1e-6), `after ${maxIterations} steps the gap ${gap} is below ${objective}`);
  }
});

test('running out of iterations is a status with a warning', async () => {
  const result = await match(a, b, { ...CKS, maxIterations: 3 });
  assert.equal(result.report.converged, false);
  assert.equal(result.report.iterations, 3);
  assert.ok(warningCodes(result).includes('not-converged'));
});

test('the pairs are the heaviest assignment in `soft`', async () => {
  const result = await match(a, b, CKS);
  const p = rowsOf(result.soft);
  const heaviest = sum(munkres(p.map((row) => row.map((weight) => -weight))), ([i, j]) => p[i][j]);
  assertClose(
    sum(result.pairs, (pair) => p[pair.a][pair.b]),
    heaviest,
    1e-6,
    "the pairs' weight",
  );
});

test('reports the HSIC of the pairs', async () => {
  const result = await match(a, b, CKS);
  const partners = partnersOf(result);
  const paired = table(SIZE, SIZE, (i, j) => b.kernel[partners[i]][partners[j]]);
  const hsic = inner(centre(a.kernel), centre(paired)) / SIZE ** 2;
  assertClose(result.report.hsic, hsic, 1e-4 * hsic, 'HSIC');
});
