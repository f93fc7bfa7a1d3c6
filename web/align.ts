import { readGlossary } from './input/glossary.js';
import { readAlignOptions } from './input/options.js';
import { runJob } from './runtime/queue.js';
import { readKnownLinks, readTextPairs } from './sentences/input.js';
import type { AlignOptions, AlignResult, TextPair } from './sentences/types.js';

/**
 * Links the sentences of texts and their translations, in order. Lengths, punctuation and terms are learned from all
 * the texts together, so every `a` should be in one language and every `b` in another.
 *
 * The work runs off the calling thread. Bad input rejects with a `CksError`.
 */
export async function align(texts: TextPair[], options?: AlignOptions): Promise<AlignResult> {
  const { settings, controls, glossary = [], known = [] } = readAlignOptions(options);
  const pairs = readTextPairs(texts);
  const given = { glossary: readGlossary(glossary), known: readKnownLinks(known, pairs.length) };
  return runJob({ task: 'align', texts: pairs, ...given, options: settings }, controls);
}
