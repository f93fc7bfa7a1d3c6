import type { AlignOptions, AlignResult, TextPair } from './sentences/types.js';
/**
 * Links the sentences of texts and their translations, in order. Lengths, punctuation and terms are learned from all
 * the texts together, so every `a` should be in one language and every `b` in another.
 *
 * The work runs off the calling thread. Bad input rejects with a `CksError`.
 */
export declare function align(texts: TextPair[], options?: AlignOptions): Promise<AlignResult>;
