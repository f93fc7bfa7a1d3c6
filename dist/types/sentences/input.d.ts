import type { AlignOptions, TextPair } from './types.js';
export type KnownLinks = NonNullable<AlignOptions['known']>;
export declare const SIDES: readonly ['a', 'b'];
export declare function readTextPairs(texts: unknown): TextPair[];
export declare function checkSentenceCount(count: number): void;
/** What depends on the number of sentences is checked once the texts are split. */
export declare function readKnownLinks(known: unknown[], documents: number): KnownLinks;
