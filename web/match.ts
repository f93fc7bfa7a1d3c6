import type { MatchOptions, MatchResult, ObjectSet, Pair } from './common/types.js';
import { readConstraints } from './input/constraints.js';
import { snapshotGlossary } from './input/glossary.js';
import { snapshotHints } from './input/hints.js';
import { viewSides } from './input/match-sides.js';
import { readMatchOptions } from './input/options.js';
import { chooseSoft } from './input/soft.js';
import { listPairs } from './protocol/pairs.js';
import { runJob } from './runtime/queue.js';

const LIKELY = 0.5;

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
  const { solver, constraints, hints, glossary, soft: wantsSoft, keeping, controls } = readMatchOptions(options);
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

  const { pairs: indices, confidence, partnered, soft, plan, reliable, ...report } = solution;
  const isKept = (k: number) =>
    confidence[k] >= keeping.minConfidence && (keeping.unmatched === 'fewest' || partnered[k] >= LIKELY);
  const pairs = listPairs(indices, confidence, isKept);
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

function unmatched(pairs: Pair[], side: 'a' | 'b', count: number): number[] {
  const isPaired = new Uint8Array(count);
  for (const pair of pairs) isPaired[pair[side]] = 1;
  const items: number[] = [];
  for (let item = 0; item < count; item++) if (!isPaired[item]) items.push(item);
  return items;
}
