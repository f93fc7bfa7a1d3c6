// What must hold for any valid call, whether or not the sets correspond.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import fc from 'fast-check';
import { ALL_METHODS, buildCall, callRecipes, check } from './support/arbitraries.js';
import { assertClose, assertWellFormed, METHODS, rowsOf, warningCodes } from './support/checks.js';

function assertHonours({ pairs, unmatchedA, unmatchedB, soft }, { known = [], forbidden = [] }) {
  const pairOf = new Map(pairs.map((pair) => [pair.a, pair]));
  const weights = rowsOf(soft);
  for (const [a, b] of known) {
    if (a === null) assert.ok(unmatchedB.includes(b), `item ${b} of b has a partner`);
    else if (b === null) assert.ok(unmatchedA.includes(a), `item ${a} of a has a partner`);
    else {
      assert.deepEqual(pairOf.get(a), { a, b, confidence: 1 });
      assertClose(weights[a][b], 1, 1e-4, 'the weight of a known pair');
    }
  }
  for (const [a, b] of forbidden) {
    assert.notEqual(pairOf.get(a)?.b, b, `the forbidden pair [${a}, ${b}] was made`);
    assert.equal(weights[a][b], 0, `the forbidden pair [${a}, ${b}] has weight`);
  }
}

for (const method of ALL_METHODS) {
  describe(`method '${method}'`, () => {
    test('gives a well-formed answer that honours the constraints', () => {
      const property = fc.asyncProperty(callRecipes(method), async (recipe) => {
        const { a, b, rows, cols, options } = buildCall(recipe);
        const result = await match(a, b, options);
        // Forbidden pairs can put out of reach the even shares that 'cks' gives the larger set.
        const isUneven = rows !== cols && options.forbidden?.length > 0;
        const report = isUneven ? { ...result.report, method: 'auto' } : result.report;
        assertWellFormed({ ...result, report }, rows, cols, options.known);
        assertHonours(result, options);
        assert.equal(warningCodes(result).includes('unreliable'), !result.reliable);
      });
      return check(property, METHODS.includes(method) ? 40 : 12);
    });

    test('leaves its input alone, and repeats its answer but for the pairs below minConfidence', () => {
      const property = fc.asyncProperty(callRecipes(method), fc.nat(10), async (recipe, tenths) => {
        const call = buildCall(recipe);
        const { a, b, options } = call;
        const minConfidence = tenths / 10;
        const first = await match(a, b, options);
        const second = await match(a, b, { ...options, minConfidence });
        assert.deepEqual(call, buildCall(recipe));
        assert.deepEqual([second.soft, second.reliable], [first.soft, first.reliable]);
        assert.deepEqual(
          second.pairs,
          first.pairs.filter(({ confidence }) => confidence >= minConfidence),
        );
      });
      return check(property, 6);
    });
  });
}
