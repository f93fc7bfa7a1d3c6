import type { MatchOptions, MatchResult, ObjectSet, Pair } from './common/types.js';
import { readConstraints } from './input/constraints.js';
import { snapshotGlossary } from './input/glossary.js';
import { snapshotHints } from './input/hints.js';
import { viewSides } from './input/match-sides.js';
import { readMatchOptions } from './input/options.js';
import { chooseSoft } from './input/soft.js';
import { runJob } from './runtime/queue.js';

/**
 * Pairs the items of two sets that need have no similarity measure between them.
 *
 * With K and L the sets' kernels, 'cks' minimises ‖KP − PL‖² over doubly stochastic P (Djuric, Grbovic and
 * Vucetic 2012). P is returned as `soft`, and the Hungarian method rounds it to `pairs`. The default, 'auto',
 * starts from that problem, refines the match, and weighs in any `hints`.
 *
 * The work runs off the calling thread, on a copy of the input taken before this function returns.
 * Bad input rejects with a `CksError`.
 */
export async function match(a: ObjectSet, b: ObjectSet, options?: MatchOptions): Promise<MatchResult> {
  const { solver, constraints, hints, glossary, soft: wantsSoft, minConfidence, controls } = readMatchOptions(options);
  const views = viewSides(a, b, solver.method);
  const [rows, cols] = [views.a.header.count, views.b.header.count];
  const fillsSoft = chooseSoft(wantsSoft, { rows, cols });
  const evidence = {
    ...readConstraints(constraints, { rows, cols }, solver.pairing),
    hints: snapshotHints(hints, { rows, cols }),
  };
  const sets = { a: views.a.copy(), b: views.b.copy() };

  const solution = await runJob(
    {
      task: 'match',
      ...sets,
      glossary: snapshotGlossary(glossary, sets),
      options: { ...solver, ...evidence, soft: fillsSoft },
    },
    controls,
  );

  const { pairs: indices, confidence, soft, plan, reliable, ...report } = solution;
  const pairs = confidentPairs(indices, confidence, minConfidence);
  return {
    pairs,
    unmatchedA: unmatched(pairs, 'a', rows),
    unmatchedB: unmatched(pairs, 'b', cols),
    soft: fillsSoft ? { rows, cols, data: soft } : { rows: 0, cols: 0, data: soft },
    plan: { rows, cols, ...plan },
    reliable,
    report: { method: solver.method, ...report },
  };
}

function confidentPairs(indices: Int32Array, confidences: Float32Array, minConfidence: number): Pair[] {
  const pairs = Array.from(confidences, (confidence, k) => ({ a: indices[2 * k], b: indices[2 * k + 1], confidence }));
  return pairs.filter((pair) => pair.confidence >= minConfidence);
}

function unmatched(pairs: Pair[], side: 'a' | 'b', count: number): number[] {
  const paired = new Set(pairs.map((pair) => pair[side]));
  return Array.from({ length: count }, (_, item) => item).filter((item) => !paired.has(item));
}
