/** The lines that are not empty, each split at spaces and tabs. They are cut one by one, as there may be millions. */
export function* splitLines(text: string): Generator<{ number: number; words: string[] }> {
  for (let start = 0, number = 1; start < text.length; number++) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    // A no-break space can be a word of its own.
    const words = text.slice(start, end).match(/[^ \t]+/g);
    if (words) yield { number, words };
    start = end + 1;
  }
}
