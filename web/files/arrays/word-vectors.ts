// The text format of word2vec and fastText: the two counts, and then a word and its numbers on each line.
import { CksError } from '../../common/error.js';
import type { Pace } from '../common/source.js';
import { splitLines } from './lines.js';
import { emptyArray, type NumberArray } from './matrix-rows.js';

/** The number of dimensions, if the first line states it and the second bears it out. */
export function statedWidth(text: string): number | undefined {
  const stated = /^\d+ (\d+) *\n(.*)/.exec(text);
  const width = Number(stated?.[1]);
  const [first] = splitLines(stated?.[2] ?? '');
  return width > 1 && first?.words.length === width + 1 ? width : undefined;
}

/** GloVe leaves out the counts. The count of words is not relied on, since people keep the head of a long file. */
export async function parseWordVectors(text: string, pace: Pace): Promise<NumberArray> {
  const stated = statedWidth(text);
  const body = stated ? text.slice(text.indexOf('\n')) : text;
  const [first] = splitLines(body);
  const cols = stated ?? (first?.words.length ?? 1) - 1;
  const array = emptyArray(body.match(/^[ \t]*[^ \t\n]/gm)?.length ?? 0, cols);
  const names: string[] = [];
  for (const { number, words } of splitLines(body)) {
    await pace();
    // A phrase has spaces in it, but a number too many is a fault.
    const start = words.length - cols;
    if (start < 1 || (start > 1 && /^-?\d*\.\d/.test(words[start - 1]))) {
      const fault = `Its line ${number} has ${words.length - 1} numbers after its word, where ${cols} belong.`;
      throw new CksError('invalid-table', `${fault} Correct it, or delete that line.`);
    }
    for (let column = 0; column < cols; column++)
      array.data[names.length * cols + column] = Number(words[start + column]);
    names.push(words.slice(0, start).join(' '));
  }
  return { ...array, rows: names.length, names };
}
