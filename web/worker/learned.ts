// The jobs that read a finished match.
import type { GlossaryEntry } from '../common/types.js';
import { checkFinite } from '../matrices/scans.js';
import type { LearnedAnswers, LearnedJob, Reasons } from '../protocol/learned.js';
import { packSet, type SetSnapshot } from '../sets/object-set.js';
import { Lexicon } from '../words/lexicon.js';
import { type PackedTerms, packTerms } from '../words/pack-terms.js';
import { textsOf } from '../words/runs.js';
import { wholeWords } from '../words/whole-words.js';
import { type Core, type ProgressCallback, unwrap } from './core.js';

type JobOf<Task> = Extract<LearnedJob, { task: Task }>;

export function performLearned(core: Core, job: LearnedJob, onProgress: ProgressCallback) {
  if (job.task === 'glossary') return glossary(core, job, onProgress);
  if (job.task === 'explain') return explain(core, job, onProgress);
  if (job.task === 'applyMap') {
    checkFinite(job.vectors, 'vectors');
    return unwrap(core.applyMap(job.map, job.vectors));
  }
  for (const side of ['a', 'b'] as const) checkFinite(job[side].matrix, `${side}.vectors`);
  return unwrap(core.fitMap({ a: job.a.matrix, b: job.b.matrix }, job.pairs, job.options.seed, onProgress));
}

/** Undefined unless both sets have texts. */
export function termsOfSets(
  sets: { a: SetSnapshot; b: SetSnapshot },
  given: GlossaryEntry[],
  lexicon = new Lexicon(),
  wordsOf?: typeof wholeWords,
): PackedTerms | undefined {
  const [a, b] = [textsOf(sets.a), textsOf(sets.b)];
  return a && b && packTerms({ a, b }, given, lexicon, wordsOf);
}

function glossary(core: Core, job: JobOf<'glossary'>, onProgress: ProgressCallback): LearnedAnswers['glossary'] {
  const lexicon = new Lexicon();
  const words = termsOfSets(job, [], lexicon, wholeWords) as PackedTerms;
  onProgress('linking', 0.6);
  const [entries] = spelt(unwrap(core.glossary(words, job.matched)), lexicon);
  return { entries: entries.filter(isTerminology) };
}

/** Numbers, and the single letters of lists and placeholders, are the same in any language. */
function isTerminology({ a, b }: GlossaryEntry): boolean {
  const isSign = (term: string) => /^\p{Cased}$/u.test(term);
  return /\p{L}/u.test(a) && /\p{L}/u.test(b) && !(isSign(a) && a.toLowerCase() === b.toLowerCase());
}

function explain(core: Core, job: JobOf<'explain'>, onProgress: ProgressCallback): LearnedAnswers['explain'] {
  const { a, b, matched, asked } = job;
  const lexicon = new Lexicon();
  const words = termsOfSets(job, job.glossary, lexicon, wholeWords);
  onProgress('linking', 0.3);
  const terms = words ? spelt(unwrap(core.explainTerms(words, lexicon.stems(), matched, asked)), lexicon) : [];
  const found = unwrap(core.explainItems({ a: packSet(a, 'a'), b: packSet(b, 'b') }, matched, asked, onProgress));
  const columns = found.columns ? listsOf(found.columns) : [];
  const heading = (set: SetSnapshot, column: number) => (set.kind === 'records' ? set.columns[column].name : '');
  const explanations = listsOf(found.neighbours).map((neighbours, k) => {
    const named = (columns[k] ?? []).map((pair) => ({ ...pair, a: heading(a, pair.a), b: heading(b, pair.b) }));
    const all = [...named.map((pair) => ({ ...pair, columns: true })), ...(terms[k] ?? [])];
    return { terms: all.sort((first, second) => second.weight - first.weight), neighbours };
  });
  return { explanations };
}

function listsOf({ offsets, pairs, weights }: Reasons) {
  return Array.from(offsets.subarray(1), (end, list) =>
    Array.from(weights.subarray(offsets[list], end), (weight, k) => {
      const entry = offsets[list] + k;
      return { a: pairs[2 * entry], b: pairs[2 * entry + 1], weight };
    }),
  );
}

function spelt(reasons: Reasons, lexicon: Lexicon): GlossaryEntry[][] {
  return listsOf(reasons).map((list) =>
    list.map(({ a, b, weight }) => ({ a: lexicon.spell(a, 'a'), b: lexicon.spell(b, 'b'), weight })),
  );
}
