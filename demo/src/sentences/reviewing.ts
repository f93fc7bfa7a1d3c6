// The review of sentences: what it shows, and its transitions.
import { counted } from '../format.ts';
import { untilChanged } from '../memo.ts';
import { SIDES, type Side } from '../problem.ts';
import { withStep } from '../workspace/history.ts';
import type { Project, Transition } from '../workspace/project.ts';
import { decisionOn, knownLinks, type LinkDecision, type Span, type Texts } from './decisions.ts';
import { isDoubtful, type Line, listLines } from './lines.ts';

export interface Alignment {
  texts: Texts[];
  /** The names of the documents that found no translation. */
  unpaired: string[];
  seconds: number;
}

/** A sentence, which stands for its line. */
export interface Cursor {
  document: number;
  side: Side;
  index: number;
}

export interface SentenceReview {
  documents: { texts: Texts; lines: Line[] }[];
  /** The document in view, and the place of its selected line. */
  document: number;
  texts: Texts;
  lines: Line[];
  at: number;
  selected: Line;
}

const documentsOf = untilChanged((all: Texts[], decisions: LinkDecision[]) =>
  all.map((texts) => ({ texts, lines: listLines(texts, knownLinks(texts, decisions)) })),
);

export function sentenceReviewOf({ alignment, links, cursor }: Project): SentenceReview | undefined {
  const documents = alignment ? documentsOf(alignment.texts, links) : [];
  const document =
    cursor?.document ??
    Math.max(
      0,
      documents.findIndex(({ lines }) => lines.some(isDoubtful)),
    );
  const shown = documents[document];
  if (!shown) return undefined;
  const at = Math.max(
    0,
    shown.lines.findIndex(cursor ? (line) => line[cursor.side].includes(cursor.index) : isDoubtful),
  );
  return { documents, document, ...shown, at, selected: shown.lines[at] as Line };
}

/** Whether the decisions have left links that the solver has not rated. */
export const hasNewLinks = ({ documents }: SentenceReview) =>
  documents.some(({ lines }) => lines.some(({ known, confidence }) => !known && confidence === undefined));

const inReview =
  (change: (project: Project, review: SentenceReview) => Project): Transition =>
  (project) => {
    const review = sentenceReviewOf(project);
    return review ? change(project, review) : project;
  };

function cursorOn(document: number, span: Span): Cursor {
  const side = span.a.length > 0 ? 'a' : 'b';
  return { document, side, index: span[side][0] as number };
}

/** Default: the document's first doubtful line. */
export const selectLine = (document: number, at?: number) =>
  inReview((project, { documents }) => {
    const lines = documents[document]?.lines ?? [];
    const line = lines[Math.max(0, Math.min(lines.length - 1, at ?? lines.findIndex(isDoubtful)))];
    return line ? { ...project, cursor: cursorOn(document, line) } : project;
  });

export const moveCursor = (lines: number) =>
  inReview((project, { document, at }) => selectLine(document, at + lines)(project));

/** The next one in this document or a later one, from the top if need be. */
export const nextDoubtful = inReview((project, { documents, document, at }) => {
  for (let turn = 0; turn <= documents.length; turn++) {
    const next = (document + turn) % documents.length;
    const found = documents[next]?.lines.findIndex((line, place) => (turn > 0 || place > at) && isDoubtful(line)) ?? -1;
    if (found >= 0) return selectLine(next, found)(project);
  }
  return project;
});

/** Puts confirmed spans in the place of some lines. */
function relink(
  project: Project,
  { texts, document, selected }: SentenceReview,
  lines: Line[],
  spans: Span[],
): Project {
  const replaced = new Set(lines.map(({ known }) => known?.decision));
  const links = [
    ...project.links.filter((link) => !replaced.has(link)),
    ...spans.map((span) => decisionOn(texts, span)),
  ];
  const cursor = cursorOn(document, selected);
  return withStep({ ...project, links, cursor }, { before: { links: project.links, cursor } });
}

export const confirmLine = inReview((project, review) =>
  nextDoubtful(review.selected.known ? project : relink(project, review, [], [review.selected])),
);

export const reopenLine = inReview((project, review) =>
  review.selected.known ? relink(project, review, [review.selected], []) : project,
);

export const canMerge = ({ lines, at }: SentenceReview) => at + 1 < lines.length;

export const mergeWithNext = inReview((project, review) => {
  const [first, second] = review.lines.slice(review.at, review.at + 2);
  if (!first || !second) return project;
  return relink(project, review, [first, second], [{ a: [...first.a, ...second.a], b: [...first.b, ...second.b] }]);
});

export const canSplit = ({ selected: { a, b } }: SentenceReview) => a.length + b.length > 1;

/** Each side of several sentences gives up its first, or its last. Two single sentences are parted. */
export const splitOff = (end: 'first' | 'last') =>
  inReview((project, review) => {
    const { selected } = review;
    if (!canSplit(review)) return project;
    const [a = 0, b = 0] = SIDES.map((side) =>
      end === 'first' ? Number(selected[side].length > 1) : Math.max(1, selected[side].length - 1),
    );
    const cut = selected.a.length === 1 && selected.b.length === 1 ? { a: 1, b: 0 } : { a, b };
    const parts = [
      { a: selected.a.slice(0, cut.a), b: selected.b.slice(0, cut.b) },
      { a: selected.a.slice(cut.a), b: selected.b.slice(cut.b) },
    ];
    return relink(project, review, [selected], parts);
  });

/** The sure links that are still open, in the documents that are reliable. */
export const acceptableLinks = ({ documents }: SentenceReview) =>
  documents.flatMap(({ texts, lines }) =>
    texts.reliable ? lines.filter((line) => !line.known && !isDoubtful(line)).map((line) => ({ texts, line })) : [],
  );

export const acceptSureLinks = inReview((project, review) => {
  const accepted = acceptableLinks(review).map(({ texts, line }) => decisionOn(texts, line));
  if (accepted.length === 0) return project;
  const step = {
    before: { links: project.links, cursor: project.cursor },
    notice: `Accepted ${counted(accepted.length, 'sure link')}.`,
  };
  return withStep({ ...project, links: [...project.links, ...accepted] }, step);
});
