import type { GlossaryEntry, MatchedPairs, ObjectSet, RunOptions } from './common/types.js';
import { checkHaveTexts } from './input/glossary.js';
import { snapshotMatch } from './input/matched-sets.js';
import { readRunOptions } from './input/options.js';
import { runJob } from './runtime/queue.js';

/**
 * The words of `a` that stand for words of `b` in the confident pairs of their match, surest first. It can go back
 * into `match` as the option `glossary`. For documents, records and labelled graphs.
 */
export async function glossary(
  a: ObjectSet,
  b: ObjectSet,
  result: MatchedPairs,
  options?: RunOptions,
): Promise<GlossaryEntry[]> {
  const { settings, controls } = readRunOptions(options, 'glossary()');
  const { sets, matched } = snapshotMatch(a, b, result);
  checkHaveTexts(sets, 'A glossary', 'invalid-input');
  return (await runJob({ task: 'glossary', ...sets, matched, options: settings }, controls)).entries;
}
