// What the screens show, derived from a project. Nothing here is stored.
import { cutInHalves } from '../halves/cut.ts';
import { describePlan } from '../layout/plan.ts';
import { onceEach, untilChanged } from '../memo.ts';
import { type Answer, type Collection, type ItemRef, type Outcome, opposite, type Problem } from '../problem.ts';
import { type Entry, entryHolding, firstItem, listEntries } from '../results/entries.ts';
import { applyListing } from '../results/listing.ts';
import { countDecisions, type Decisions, fitDecisions, sameDecisions } from '../review/decisions.ts';
import { describeSettings, inForce, methodOf } from '../run/settings.ts';
import type { Inputs, Project, Slot, Solution, Transition } from './project.ts';
import { remaining, subset } from './subset.ts';

const itemsOf = onceEach(({ read, removed, types = {} }: Slot): Collection | undefined => {
  const items = read && removed.length > 0 ? subset(read, remaining(read.names.length, removed)) : read;
  // A choice waits while its column is not in the set.
  const chosen = Object.entries(types).filter(([heading]) =>
    read?.tables?.some(({ columns }) => columns.includes(heading)),
  );
  if (!items || !('records' in items.set) || chosen.length === 0) return items;
  return { ...items, set: { ...items.set, types: Object.fromEntries(chosen) } };
});

/** A set as it is matched: without the items that were taken out. */
export const collectionOf = (slot: Slot | undefined) => slot && itemsOf(slot);

export const problemOf = onceEach(({ mode, slots, sample, cut }: Inputs): Problem | undefined => {
  const [a, b] = slots.map(collectionOf);
  if (mode === 'halves') return a && 'images' in a.set ? cutInHalves(a.set.images, a, cut) : undefined;
  return a && b && { a, b, answer: sample?.answer && answerByName(sample.answer, a, b) };
});

function answerByName(partners: Record<string, string>, a: Collection, b: Collection): Answer {
  const present = new Set<string | undefined>(b.names);
  return {
    count: a.names.filter((name) => present.has(partners[name])).length,
    isRight: (first, second) => partners[a.names[first] ?? ''] === b.names[second],
  };
}

/** A result under review. */
export interface Review {
  outcome: Outcome;
  solution: Solution;
  /** Those that can stand together under the result's pairing. */
  decisions: Decisions;
  entries: Entry[];
  /** After the search, the filter and the sort. */
  listed: Entry[];
  /** The item in view, and its line. */
  subject: ItemRef;
  selected: Entry;
}

const outcomeOf = untilChanged(
  (problem: Problem, { result, settings }: Solution): Outcome => ({
    ...problem,
    result,
    pairing: inForce(settings).pairing,
  }),
);
const fitted = untilChanged(fitDecisions);
const entriesOf = untilChanged(listEntries);
const listedOf = untilChanged(applyListing);
const candidateOf = untilChanged((a: number, b: number): Entry => ({ a, b, status: 'open', isCandidate: true }));

function lineOf(entries: Entry[], subject: ItemRef): Entry {
  const { side, index, partner, isCandidate } = subject;
  const holder = entryHolding(entries, subject) as Entry;
  if (!isCandidate || typeof partner !== 'number' || holder[opposite(side)] === partner) return holder;
  return side === 'a' ? candidateOf(index, partner) : candidateOf(partner, index);
}

export function reviewOf(project: Project): Review | undefined {
  const { solution, selection } = project;
  const problem = problemOf(project.inputs);
  if (!problem || !solution) return undefined;
  const outcome = outcomeOf(problem, solution);
  const decisions = fitted(project.decisions, outcome.pairing);
  const entries = entriesOf(outcome, decisions, solution.decisions);
  const listed = listedOf(entries, outcome, project.listing);
  const subject = selection ?? firstItem((listed[0] ?? entries[0]) as Entry, outcome.pairing);
  return { outcome, solution, decisions, entries, listed, subject, selected: lineOf(entries, subject) };
}

/** If the result on the project does not answer its present sets and options: what it was made with. */
export function outOfDate({ solution, settings, placement, plan }: Project): string | undefined {
  if (placement && describePlan(placement.plan) !== describePlan(plan)) return describePlan(placement.plan);
  if (!solution) return undefined;
  const madeWith = describeSettings(solution.settings);
  if (solution.carried) return `The sets as they were before the last edit · ${madeWith}`;
  return madeWith === describeSettings(settings) ? undefined : madeWith;
}

export const isReady = ({ inputs }: Project) => inputs.slots.every((slot) => slot?.read);

export const hasResult = ({ solution, placement, grouping, alignment }: Project) =>
  Boolean(solution ?? placement ?? grouping ?? alignment);

const sameAsBefore = untilChanged(sameDecisions);

/** Whether solving again would take in decisions that the result does not yet build on. */
export const hasNewDecisions = ({ solution, decisions }: Review) =>
  Boolean(methodOf(solution.settings).takesDecisions) && !sameAsBefore(decisions, solution.decisions);

export const countAllDecisions = ({ decisions, waiting, links }: Project) =>
  countDecisions(decisions) + countDecisions(waiting) + links.length;

/** What a sample would take the place of: files of the user's own, or decisions. */
export const holdsWork = (project: Project) =>
  countAllDecisions(project) > 0 || (!project.inputs.sample && project.inputs.slots.some(Boolean));

/** What a part of the review is drawn from, and the means to change it. */
export interface ReviewProps {
  review: Review;
  update: (transition: Transition) => void;
}
