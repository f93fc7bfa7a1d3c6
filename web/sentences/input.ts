// Checks and copies the arguments of align().
import { checkLimit, LIMITS } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { isCount, isRecord, mustBe } from '../common/values.js';
import type { AlignOptions, TextPair } from './types.js';

export type KnownLinks = NonNullable<AlignOptions['known']>;

export const SIDES = ['a', 'b'] as const;

const FEWER_TEXTS = 'Align fewer texts at a time.';

export function readTextPairs(texts: unknown): TextPair[] {
  if (!Array.isArray(texts)) throw mustBe('invalid-input', 'texts', 'an array of { a, b }', texts);
  if (texts.length === 0) throw refusal('invalid-input', 'texts', 'is empty. Give it at least one { a, b }.');
  checkSentenceCount(texts.length);
  const pairs = Array.from(texts, (pair: unknown, index) => {
    if (!isRecord(pair)) throw mustBe('invalid-input', `texts[${index}]`, '{ a: text, b: translation }', pair);
    return { a: readText(pair.a, `texts[${index}].a`), b: readText(pair.b, `texts[${index}].b`) };
  });
  for (const side of SIDES) {
    const parts = pairs.flatMap((pair) => pair[side]);
    checkSentenceCount(parts.length);
    const characters = parts.reduce((sum, part) => sum + part.length, 0);
    checkLimit('texts', characters, 'characters on one side', LIMITS.align.characters, FEWER_TEXTS);
  }
  return pairs;
}

export function checkSentenceCount(count: number): void {
  checkLimit('texts', count, 'sentences on one side', LIMITS.align.sentences, FEWER_TEXTS);
}

function readText(text: unknown, path: string): string | string[] {
  if (typeof text !== 'string' && !Array.isArray(text))
    throw mustBe('invalid-input', path, 'a string or an array of sentences', text);
  const parts = Array.from(typeof text === 'string' ? [text] : text, (part: unknown, index) => {
    if (typeof part !== 'string') throw mustBe('invalid-input', `${path}[${index}]`, 'a string', part);
    return part;
  });
  if (!parts.some((part) => /\S/.test(part))) throw refusal('invalid-input', path, 'is empty. Leave this pair out.');
  return typeof text === 'string' ? text : parts;
}

/** What depends on the number of sentences is checked once the texts are split. */
export function readKnownLinks(known: unknown[], documents: number): KnownLinks {
  return Array.from(known, (link, index) => {
    const path = `options.known[${index}]`;
    if (!isRecord(link)) throw mustBe('invalid-option', path, '{ document, a, b }', link);
    const { document } = link;
    if (!isCount(document) || document >= documents)
      throw mustBe('invalid-option', `${path}.document`, `an index from 0 to ${documents - 1}`, document);
    const [a, b] = SIDES.map((side) => {
      const given = link[side];
      const items = Array.isArray(given) ? Array.from(given).sort((x, y) => x - y) : undefined;
      if (items?.every((item, k) => isCount(item) && item === items[0] + k)) return items as number[];
      throw mustBe('invalid-option', `${path}.${side}`, 'the indices of neighbouring sentences', given);
    });
    if (a.length + b.length === 0) throw refusal('invalid-option', path, 'names no sentence.');
    return { document, a, b };
  });
}
