// What the kinds that hold text share.
import { checkLimit, LIMITS } from '../common/limits.js';
import { mustBe } from '../common/values.js';
import { lettersOf } from './letters.js';
import type { Lists } from './lists.js';
import { type TokenisedDocuments, tokenise } from './tokenise.js';

export interface Texts extends TokenisedDocuments {
  /** For each text, its opening code points. It holds no list at all where the core will not read them. */
  letters: Lists;
}

export function packTexts(texts: string[], withLetters = true): Texts {
  return { ...tokenise(texts), letters: lettersOf(withLetters ? texts : []) };
}

export function readTexts(items: unknown[], path: string, remedy: string): string[] {
  const texts = Array.from(items, (text, index) => {
    if (typeof text !== 'string') throw mustBe('invalid-input', `${path}[${index}]`, 'a string', text);
    return text;
  });
  const characters = texts.reduce((sum, text) => sum + text.length, 0);
  checkLimit(path, characters, 'characters', LIMITS.characters, remedy);
  return texts;
}
