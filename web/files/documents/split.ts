import { CksError } from '../../common/error.js';
import type { Contents, Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';

export function splitText(text: string, split: Reading['split']): Contents<string> {
  if (isBlank(text)) throw new CksError('empty', 'It holds no text.');
  if (!split) return { items: [{ value: text }], skipped: [] };
  // Blank lines keep their numbers, so that a name agrees with the user's editor.
  const parts = split === 'line' ? text.split('\n') : text.trim().split(/\n\s*\n/);
  const items = parts.map((part, index) => ({ label: `${split} ${index + 1}`, value: part.trim() }));
  return { items: items.filter(({ value }) => value !== ''), skipped: [] };
}
