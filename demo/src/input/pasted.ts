// From pasted text to files.
import type { Slot } from '../workspace/project.ts';
import type { Reading } from './reading.ts';

export interface PasteShape {
  /** What one item is. */
  item: 'line' | 'paragraph' | 'row' | 'whole';
  /** Whether the first line of a list is its heading. A table's is found as a file's is. */
  headed: boolean;
}

const GAP = /\n\s*\n/;
const HEADING =
  /^((\p{L}+[ _])?(names?|titles?|items?|products?|compan(y|ies)|customers?|descriptions?|e-?mails?|address(es)?|text)|.*:)$/iu;
/** The longest line of a list, and the shortest of a paragraph that was wrapped. */
const WRAPPED_LENGTH = 40;

export const isPasted = ({ name }: File) => /^pasted( \d+)?\.(txt|tsv|csv)$/.test(name);

const filled = (parts: string[]) => parts.map((part) => part.trim()).filter(Boolean);

/** The first guess, which the form shows and lets the user change. */
export function guessShape(text: string): PasteShape {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const [first = ''] = lines;
  const divider = /\t|[,;](?=\P{White_Space})(?<!\d,)/u.exec(first)?.[0];
  if (divider && lines.length > 1 && lines.every((line) => line.includes(divider)))
    return { item: 'row', headed: false };
  // Within a paragraph, a line breaks in mid-sentence and only when it is full.
  const blocks = filled(text.split(GAP)).map((block) => block.split('\n'));
  const wraps = blocks.flatMap((block) => block.slice(1).map((next, at) => [block[at] ?? '', next] as const));
  const isProse =
    wraps.filter(([line, next]) => line.length > WRAPPED_LENGTH && /^\P{Lu}/u.test(next)).length > wraps.length / 2;
  if (blocks.length > 1 && isProse) return { item: 'paragraph', headed: false };
  return { item: 'line', headed: lines.length > 1 && HEADING.test(first.trim()) };
}

export function pastedItems(text: string, { item, headed }: PasteShape): string[] {
  const parts = filled(item === 'whole' ? [text] : text.split(item === 'paragraph' ? GAP : '\n'));
  return headed && item === 'line' ? parts.slice(1) : parts;
}

/** A list is one file that is split, unless it joins files that are one item each. */
export function pasted(text: string, shape: PasteShape, slot: Slot | undefined): { files: File[]; reading: Reading } {
  const held = slot?.read && slot.reading;
  if (shape.item === 'row') {
    return { files: [new File([text], text.includes('\t') ? 'pasted.tsv' : 'pasted.csv')], reading: held ?? {} };
  }
  const items = pastedItems(text, shape);
  const reading: Reading = held ?? (shape.item === 'whole' ? { as: 'documents' } : { split: shape.item });
  if (!reading.split) return { files: items.map((item, at) => new File([item], `pasted ${at + 1}.txt`)), reading };
  const joined =
    reading.split === 'line' ? items.map((item) => item.replaceAll('\n', ' ')).join('\n') : items.join('\n\n');
  return { files: [new File([joined], 'pasted.txt')], reading };
}
