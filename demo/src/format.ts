export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

const wholePercent = new Intl.NumberFormat('en', { style: 'percent' });
const faintPercent = new Intl.NumberFormat('en', { style: 'percent', maximumSignificantDigits: 2 });

/** Keeps two digits of a faint share, which would otherwise round to 0%. */
export function percent(share: number): string {
  if (share > 0 && share < 1e-6) return '< 0.0001%';
  return (share < 0.1 ? faintPercent : wholePercent).format(share);
}

/** An estimate is rounded down, so that a doubtful one never reads as sure. */
export function confidencePercent(confidence: number): string {
  if (confidence > 0.99) return '> 99%';
  return confidence < 0.01 ? '< 1%' : wholePercent.format(Math.floor(100 * confidence) / 100);
}

export function duration(seconds: number): string {
  return seconds < 0.1 ? 'under 0.1 s' : `${seconds.toFixed(1)} s`;
}

/** Each browser has its own words for a script that it could not fetch. */
const NOT_FETCHED = /dynamically imported module|importing a module script/i;

export function errorMessage(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return NOT_FETCHED.test(message) ? 'A part of this page did not load. Check the connection, and reload.' : message;
}

/** The source of a regular expression that finds a text, whether or not its accents are decomposed, as macOS has them. */
export function asPattern(text: string): string {
  const literal = text.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return `${literal.normalize('NFC')}|${literal.normalize('NFD')}`;
}
