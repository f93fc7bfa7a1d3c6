import type { ExplainOptions, Explanation, MatchedPairs, ObjectSet } from './common/types.js';
import { snapshotGlossary } from './input/glossary.js';
import { snapshotMatch } from './input/matched-sets.js';
import { readExplainOptions } from './input/options.js';
import { readAsked } from './input/result.js';
import { runJob } from './runtime/queue.js';

/**
 * What speaks for and against each of `pairs`, whether or not the match chose it. For every kind of set.
 *
 * Most of the time goes into reading the sets, so ask about many pairs in one call. If the match had a `glossary`, a
 * `pairing` or `hints: false`, pass them here too.
 */
export async function explain(
  a: ObjectSet,
  b: ObjectSet,
  result: MatchedPairs,
  pairs: { a: number; b: number }[],
  options?: ExplainOptions,
): Promise<Explanation[]> {
  const { settings, controls, glossary: entries } = readExplainOptions(options);
  const { sets, sizes, matched } = snapshotMatch(a, b, result);
  const question = { asked: readAsked(pairs, sizes), glossary: snapshotGlossary(entries, sets) };
  return (await runJob({ task: 'explain', ...sets, matched, ...question, options: settings }, controls)).explanations;
}
