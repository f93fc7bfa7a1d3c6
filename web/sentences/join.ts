/** Chinese and Japanese, with their punctuation. */
const TAKES_NO_SPACE = /[\p{Script=Han}\u3000-\u30ff\uff00-\uff9f]/u;

/** Looks past a quotation mark, which these scripts share with others. */
export const spaceBetween = (first: string, second: string): string =>
  TAKES_NO_SPACE.test(first.slice(-2)) || TAKES_NO_SPACE.test(second.slice(0, 2)) ? '' : ' ';

export function joinSentences(sentences: string[]): string {
  const parts = sentences.flatMap((sentence) => sentence.trim() || []);
  return parts.map((part, index) => (index > 0 ? spaceBetween(parts[index - 1], part) : '') + part).join('');
}
