// A PDF stores where its letters are drawn, not their order. pdf.js restores the order within each piece of a line, but
// a piece may be a single letter. This restores the order of the pieces.

export interface Piece {
  str: string;
  dir: string;
  transform: number[];
  width: number;
  hasEOL: boolean;
}

/** A letter of Hebrew, Arabic, Syriac or Thaana. */
export const RIGHT_TO_LEFT = /(?:(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])/u;

export const hasRightToLeft = (text: string): boolean => RIGHT_TO_LEFT.test(text);

/** In ems. A wider gap is a space. */
const NARROWEST_SPACE = 0.12;
/** In ems. Past a wider gap, such as one between cells, the order of drawing is the better guide. */
const WIDEST_SPACE = 2;
const MIRRORED = '()[]{}<>«»';

/** Along the baseline, whichever way the page is turned. */
interface Span {
  left: number;
  right: number;
  em: number;
}

/** Pieces that were drawn side by side, from left to right. */
interface Run extends Span {
  texts: string[];
}

export function inReadingOrder(line: Piece[]): string {
  const asDrawn = line.map(({ str }) => str).join('');
  if (line.length === 1 || !hasRightToLeft(asDrawn)) return asDrawn;
  const letters = asDrawn.match(/\p{L}/gu) ?? [];
  const reorder = 2 * letters.filter(hasRightToLeft).length >= letters.length ? fromTheRight : fromTheLeft;
  const runs = findRuns(line);
  return runs.map((run, at) => (at > 0 && isSpaced(runs[at - 1], run) ? ' ' : '') + reorder(run.texts)).join('');
}

function spanOf({ transform: [a, b, c, d, x, y], width }: Piece): Span {
  const left = (a * x + b * y) / Math.hypot(a, b);
  return { left, right: left + width, em: Math.hypot(c, d) };
}

const isSpaced = (first: Span, second: Span) =>
  Math.max(second.left - first.right, first.left - second.right) > NARROWEST_SPACE * second.em;

function findRuns(line: Piece[]): Run[] {
  const runs: Run[] = [];
  // pdf.js guesses at spaces as if all text ran rightwards. NUL is a glyph that stands for no character.
  for (const piece of line.filter(({ str }) => /[^\s\0]/.test(str))) {
    const span = spanOf(piece);
    const run = runs.at(-1);
    const stepsBack = run && piece.width > 0 && (span.left + span.right) / 2 < run.left;
    if (!run || stepsBack || span.left - run.right > WIDEST_SPACE * span.em) {
      runs.push({ ...span, texts: [piece.str] });
      continue;
    }
    if (isSpaced(run, span)) run.texts.push(' ');
    run.texts.push(piece.str);
    run.right = Math.max(run.right, span.right);
  }
  return runs;
}

/** Right-to-left, left-to-right, digits, a space, or neutral. */
function classOf(text: string): string {
  if (hasRightToLeft(text)) return 'R';
  if (/\p{L}/u.test(text)) return 'L';
  return /\p{N}/u.test(text) ? 'D' : text === ' ' ? 'S' : 'N';
}

/** Cuts `texts` into the stretches whose classes `pattern` matches. */
function stretches(texts: string[], pattern: RegExp): string[][] {
  const classes = texts.map(classOf).join('');
  return Array.from(classes.matchAll(pattern), (match) => texts.slice(match.index, match.index + match[0].length));
}

const mirror = (text: string) =>
  Array.from(text, (sign) => MIRRORED[MIRRORED.indexOf(sign) ^ 1] ?? sign)
    .reverse()
    .join('');

/** Latin phrases and numbers keep their own order. */
function fromTheRight(texts: string[]): string {
  return stretches(texts, /L(?:[LDSN]*[LD])?|D(?:N?[DL])*|./g)
    .map((stretch) => (classOf(stretch[0]) === 'N' ? mirror(stretch[0]) : stretch.join('')))
    .reverse()
    .join('');
}

function fromTheLeft(texts: string[]): string {
  return stretches(texts, /R(?:[RDSN]*R)?|./g)
    .map((stretch) => (stretch.length > 1 ? fromTheRight(stretch) : stretch[0]))
    .join('');
}
