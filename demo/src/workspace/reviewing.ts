// The transitions of a review: select, decide and undo.
import { counted } from '../format.ts';
import type { ItemRef, Problem } from '../problem.ts';
import { type Entry, firstItem, hasBoth, isSure } from '../results/entries.ts';
import { DEFAULT_LISTING, type Listing } from '../results/listing.ts';
import {
  alone,
  type Decisions,
  forbid,
  type Link,
  sameDecisions,
  settle,
  withdraw,
  without,
} from '../review/decisions.ts';
import { likelyOrphans } from '../review/orphans.ts';
import { canUndo, stepBack, withStep } from './history.ts';
import type { Project, Transition } from './project.ts';
import { type Review, reviewOf } from './views.ts';

export type Ruling = 'confirm' | 'reject' | 'alone';

const MOST_NAMED = 3;

/** A transition that does nothing while there is no result. */
const inReview =
  (change: (project: Project, review: Review) => Project): Transition =>
  (project) => {
    const review = reviewOf(project);
    return review ? change(project, review) : project;
  };

/** Lifts a search or a filter that hides the selected line. */
const reveal = inReview((project, { listed, selected }) =>
  listed.includes(selected) || selected.isCandidate
    ? project
    : { ...project, listing: { ...DEFAULT_LISTING, sort: project.listing.sort } },
);

export const select =
  (selection: ItemRef): Transition =>
  (project) =>
    reveal({ ...project, selection });

export const moveSelection = (lines: number) =>
  inReview((project, { listed, selected, outcome }) => {
    const entry = listed[Math.max(0, Math.min(listed.length - 1, listed.indexOf(selected) + lines))];
    return entry ? { ...project, selection: firstItem(entry, outcome.pairing) } : project;
  });

export const chooseListing =
  (listing: Listing): Transition =>
  (project) => ({ ...project, listing, selection: undefined });

/** An empty list selects nothing. */
export const isShown = ({ listed, selected }: Review) => listed.length > 0 || Boolean(selected.isCandidate);

export const canRule = (ruling: Ruling, entry: Entry) => ruling === 'alone' || hasBoth(entry);

/** Rules on the selected line, and goes on to the next open one, from the top if need be. */
export const rule = (ruling: Ruling) =>
  inReview((project, review) => {
    const { selected, subject, listed, outcome } = review;
    if (!isShown(review) || !canRule(ruling, selected)) return project;
    const link = [selected.a, selected.b] as [number, number];
    const ruled =
      ruling === 'reject'
        ? decide(project, review, { forbidden: [link] })
        : decide(project, review, { known: [ruling === 'alone' ? alone(subject) : link] });
    if (selected.isCandidate) return ruled;
    const at = listed.indexOf(selected);
    const isOpen = (entry: Entry) => entry.status === 'open' && entry !== selected;
    const next = listed.slice(at + 1).find(isOpen) ?? listed.find(isOpen);
    return { ...ruled, selection: next ? firstItem(next, outcome.pairing) : subject };
  });

export const pair = (a: number, b: number) =>
  inReview((project, review) => decide(project, review, { known: [[a, b]] }));

export const reopen = inReview((project, { selected, subject }) =>
  record(project, subject, withdraw(project.decisions, [[selected.a, selected.b]])),
);

/** The sure pairs that are still open. A result that is unreliable, or that has not seen every item, has none. */
export const acceptable = ({ entries, outcome, solution }: Review) =>
  outcome.result.reliable && !solution.carried
    ? entries.filter((entry) => entry.status === 'open' && isSure(entry))
    : [];

export const acceptSure = inReview((project, review) => {
  const known = acceptable(review).map(({ a, b }): Link => [a, b]);
  return decide(project, review, { known }, `Accepted ${counted(known.length, 'sure pair')}.`);
});

export const markOrphans = inReview((project, review) => {
  const orphans = likelyOrphans(review.outcome, review.entries);
  const notice = `Marked ${counted(orphans.length, 'item')} as having no partner.`;
  return decide(project, review, { known: orphans.map(alone) }, notice);
});

export const takeDecisions = (decisions: Decisions) =>
  inReview((project, review) => decide(project, review, decisions));

export const undo: Transition = (project) => (canUndo(project) ? reveal(stepBack(project)) : project);

/** A later ruling overrides any that it contradicts, and the user is told which. */
function decide(project: Project, { outcome, subject }: Review, rulings: Partial<Decisions>, notice?: string): Project {
  const settled = settle(project.decisions, rulings.known ?? [], outcome.pairing);
  const displaced = describeDisplaced(without(project.decisions.known, settled.known), outcome);
  const told = [notice, displaced].filter(Boolean).join(' ') || undefined;
  return record(project, subject, forbid(settled, rulings.forbidden ?? []), told);
}

function record(project: Project, subject: ItemRef, decisions: Decisions, notice?: string): Project {
  if (sameDecisions(decisions, project.decisions)) return project;
  const before = { decisions: project.decisions, selection: subject };
  return withStep({ ...project, decisions, selection: { ...subject, isCandidate: false } }, { before, notice });
}

function describeDisplaced(links: Link[], problem: Problem): string | undefined {
  if (links.length === 0) return undefined;
  const named = links.slice(0, MOST_NAMED).map(([a, b]) => {
    const [first, second = 'no partner'] = [problem.a.names[a ?? -1], problem.b.names[b ?? -1]].filter(Boolean);
    return `${first} with ${second}`;
  });
  const more = links.length > MOST_NAMED ? `, and ${links.length - MOST_NAMED} more` : '';
  return `This replaced ${counted(links.length, 'earlier decision')}: ${named.join('; ')}${more}.`;
}
