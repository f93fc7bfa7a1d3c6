// A caller's glossary, and the sets that can have one.

import { checkLimit, LIMITS } from '../common/limits.js';
import { mention, refusal } from '../common/mention.js';
import type { GlossaryEntry } from '../common/types.js';
import { isRecord, mustBe } from '../common/values.js';
import type { SetSnapshot } from '../sets/object-set.js';

/** A checked copy, with every weight filled in. */
export function readGlossary(entries: unknown, path = 'options.glossary', code = 'invalid-option'): GlossaryEntry[] {
  if (!Array.isArray(entries)) throw mustBe(code, path, 'an array of { a, b, weight? }', entries);
  checkLimit(path, entries.length, 'entries', LIMITS.glossaryEntries, 'Keep only the surest.');
  return Array.from(entries, (entry: unknown, index) => {
    const at = `${path}[${index}]`;
    if (!isRecord(entry)) throw mustBe(code, at, '{ a: term, b: term }', entry);
    const [a, b] = ['a', 'b'].map((side) => {
      const term = entry[side];
      if (typeof term === 'string' && term.trim() !== '') return term;
      throw mustBe(code, `${at}.${side}`, 'a word or a phrase', term);
    });
    const { weight = 1 } = entry;
    if (typeof weight === 'number' && weight >= 0 && weight < Infinity) return { a, b, weight };
    throw mustBe(code, `${at}.weight`, 'a finite number, 0 or more', weight);
  });
}

/** `needer` names what needs the texts. */
export function checkHaveTexts(sets: Record<'a' | 'b', SetSnapshot>, needer: string, code: string): void {
  for (const [name, set] of Object.entries(sets)) {
    if (set.kind === 'documents' || set.kind === 'records' || (set.kind === 'graph' && set.labels)) continue;
    const needs = 'needs documents, records or labelled graphs, but ';
    throw refusal(code, needer, needs, mention(name), ` is { ${set.kind} } and holds no words.`);
  }
}

export function snapshotGlossary(entries: unknown[] = [], sets: Record<'a' | 'b', SetSnapshot>): GlossaryEntry[] {
  if (entries.length > 0) checkHaveTexts(sets, 'options.glossary', 'invalid-option');
  return readGlossary(entries);
}
