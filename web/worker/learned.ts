// The jobs that read a finished match.
import type { Explanation, GlossaryEntry } from '../common/types.js';
import { checkFinite } from '../matrices/scans.js';
import type { ItemReasons, LearnedAnswers, LearnedJob, Matched, Reasons } from '../protocol/learned.js';
import { packSets } from '../sets/object-set.js';
import { Lexicon, type SideName } from '../words/lexicon.js';
import { mender, type WordPair } from '../words/mend.js';
import { packGlossary, packTerms } from '../words/pack-terms.js';
import { type SideTexts, textsOfBoth } from '../words/runs.js';
import { WholeWords } from '../words/whole-words.js';
import { type Core, type ProgressCallback, unwrap } from './core.js';

type JobOf<Task> = Extract<LearnedJob, { task: Task }>;

export function performLearned(core: Core, job: LearnedJob, onProgress: ProgressCallback) {
  if (job.task === 'glossary') return glossary(core, job);
  if (job.task === 'explain') return explain(core, job, onProgress);
  if (job.task === 'applyMap') {
    checkFinite(job.vectors, 'vectors');
    return unwrap(core.applyMap(job.map, job.vectors));
  }
  for (const side of ['a', 'b'] as const) checkFinite(job[side].matrix, `${side}.vectors`);
  return unwrap(core.fitMap({ a: job.a.matrix, b: job.b.matrix }, job.pairs, job.options.seed, onProgress));
}

/** Reads the sets' words, and learns which stand for which. */
function linkWords(core: Core, texts: SideTexts, matched: Matched, given: GlossaryEntry[]) {
  const lexicon = new Lexicon();
  const reader = new WholeWords(lexicon);
  const words = packTerms(texts, given, lexicon, reader);
  const [links] = listsOf(unwrap(core.glossary(words, matched)));
  const pairs = Array.from({ length: matched.sure }, (_, k) => pairAt(matched.pairs, k));
  const spell = (id: number, side: SideName) => lexicon.spell(id, side);
  const corpus = { words, segments: reader.segments, pairs, links, spell };
  return { lexicon, words, links, whole: { a: mender(corpus, 'a'), b: mender(corpus, 'b') } };
}

function glossary(core: Core, job: JobOf<'glossary'>): LearnedAnswers['glossary'] {
  const { links, whole } = linkWords(core, textsOfBoth(job) as SideTexts, job.matched, []);
  const entries = links.map((link) => ({ a: whole.a(link), b: whole.b(link), weight: link.weight }));
  return { entries: distinct(entries).filter(isTerminology) };
}

/** Numbers, and the single letters of lists and placeholders, are the same in any language. */
function isTerminology({ a, b }: GlossaryEntry): boolean {
  const isSign = /^\p{Cased}$/u.test(a) && a.toLowerCase() === b.toLowerCase();
  return /\p{L}/u.test(a) && /\p{L}/u.test(b) && !isSign;
}

/** Two pieces of one word may have been mended to the same whole. */
function distinct(entries: GlossaryEntry[]): GlossaryEntry[] {
  const seen = new Set<string>();
  return entries.filter(({ a, b }) => seen.size < seen.add(`${a}\n${b}`).size);
}

function explain(core: Core, job: JobOf<'explain'>, onProgress: ProgressCallback): LearnedAnswers['explain'] {
  const { matched, asked, options } = job;
  const terms = supportingTerms(core, job);
  const sets = packSets(job, options.hints);
  const settings = { ...options, glossary: packGlossary(job) };
  const found = unwrap(core.explainItems(sets, matched, asked, settings, onProgress));
  const explanations = listsOf(found.neighbours).map((neighbours, k): Explanation => {
    const { evidence, columns } = comparisonsOfPair(found, k);
    return { evidence, terms: [...columns, ...(terms[k] ?? [])].sort(heaviestFirst), neighbours };
  });
  return { explanations };
}

const heaviestFirst = (first: { weight: number }, second: { weight: number }) =>
  Math.abs(second.weight) - Math.abs(first.weight);

function comparisonsOfPair({ comparisons, weights, agrees }: ItemReasons, pair: number) {
  const row = pair * comparisons.length;
  const evidence = comparisons.map((comparison, k) => ({ ...comparison, weight: weights[row + k] }));
  const agreeing = evidence.flatMap(({ a, b, weight }, k) =>
    a !== undefined && b !== undefined && weight > 0 && agrees[row + k] > 0 ? { a, b, weight: agrees[row + k] } : [],
  );
  return {
    evidence: evidence.filter(({ weight }) => weight !== 0).sort(heaviestFirst),
    // Two columns may be compared in several ways.
    columns: distinct(agreeing.sort(heaviestFirst)).map((columns) => ({ ...columns, columns: true })),
  };
}

function supportingTerms(core: Core, job: JobOf<'explain'>): GlossaryEntry[][] {
  const texts = textsOfBoth(job);
  if (!texts) return [];
  const { lexicon, words, whole } = linkWords(core, texts, job.matched, job.glossary);
  return listsOf(unwrap(core.explainTerms(words, lexicon.stems(), job.matched, job.asked))).map((links, k) => {
    const items = pairAt(job.asked, k);
    const asWritten = (link: WordPair, side: SideName) => {
      const [piece, mended] = [lexicon.spell(link[side], side), whole[side](link)];
      return mended === piece || texts[side][items[side]].includes(mended) ? mended : piece;
    };
    return distinct(links.map((link) => ({ a: asWritten(link, 'a'), b: asWritten(link, 'b'), weight: link.weight })));
  });
}

const pairAt = (pairs: Int32Array, k: number) => ({ a: pairs[2 * k], b: pairs[2 * k + 1] });

function listsOf({ offsets, pairs, weights }: Reasons) {
  return Array.from(offsets.subarray(1), (end, list) =>
    Array.from(weights.subarray(offsets[list], end), (weight, k) => ({ ...pairAt(pairs, offsets[list] + k), weight })),
  );
}
