// What the readers of whole words and of a glossary's terms agree on.

import { foldLookAlikes } from '../common/look-alikes.js';
import { CharacterFlags, UNSPACED } from '../sets/characters.js';
import type { SetSnapshot } from '../sets/object-set.js';

export type SideTexts = { a: string[]; b: string[] };

let flags: CharacterFlags | undefined;

/** Equal for two spellings of one word. */
export const keyOf = (word: string): string =>
  foldLookAlikes(word).normalize('NFKC').toLowerCase().replaceAll('’', "'");

export function isUnspaced(character: string): boolean {
  flags ??= new CharacterFlags();
  return (flags.of(character.codePointAt(0) as number) & UNSPACED) !== 0;
}

export function hasUnspaced(run: string): boolean {
  for (const character of run) if (isUnspaced(character)) return true;
  return false;
}

/** Each item's text, if both sets have any. */
export function textsOfBoth(sets: { a: SetSnapshot; b: SetSnapshot }): SideTexts | undefined {
  const [a, b] = [textsOf(sets.a), textsOf(sets.b)];
  return a && b && { a, b };
}

function textsOf(set: SetSnapshot): string[] | undefined {
  if (set.kind === 'documents') return set.texts;
  if (set.kind === 'graph') return set.labels;
  if (set.kind !== 'records') return undefined;
  const written = set.columns.filter((column) => column.type === 'written');
  const textOf = (row: number) => written.map(({ distinct, cells }) => distinct[cells[row]] ?? '').join('\n');
  return Array.from({ length: set.count }, (_, row) => textOf(row));
}
