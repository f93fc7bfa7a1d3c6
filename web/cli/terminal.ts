// Everything that the command says on standard error.
import type { Progress } from '../common/types.js';

const BAR_WIDTH = 24;
const MOST_WARNINGS = 100;
const CLEAR_LINE = '\r\x1b[K';
/** Control characters, and those that reorder the text around them. */
const UNPRINTABLE = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

const hasBar = process.stderr.isTTY && process.env.TERM !== 'dumb';
let shownBar = '';

/** A file's name must not be able to move the cursor or retitle the window. */
export const printable = (text: string): string =>
  text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export function tell(line: string): void {
  drawBar('');
  process.stderr.write(`${printable(line)}\n`);
}

/** A filter may hide thousands of rows, whose warnings would bury the summary. */
export function warnOfEach(path: string, faults: string[]): void {
  for (const fault of faults.slice(0, MOST_WARNINGS)) tell(`warning: ${path}: ${fault}`);
  if (faults.length > MOST_WARNINGS) tell(`warning: ${path}: and ${counted(faults.length - MOST_WARNINGS, 'other')}`);
}

export function showProgress({ stage, fraction }: Progress): void {
  const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
  const line = `${bar} ${String(Math.floor(fraction * 100)).padStart(3)}% ${stage}`;
  // A line that wrapped could not be cleared.
  drawBar(fraction < 1 ? line.slice(0, (process.stderr.columns || Infinity) - 1) : '');
}

function drawBar(line: string): void {
  if (hasBar && line !== shownBar) process.stderr.write(CLEAR_LINE + line);
  shownBar = line;
}
