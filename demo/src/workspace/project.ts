// The one record of what the user has given, chosen and decided. It is plain data, and is never changed in place.
import type { LayoutResult, MatchResult, RecordSet } from 'convex-kernelized-sorting';
import type { ReadResult } from 'convex-kernelized-sorting/files';
import type { Grouping } from '../groups/reviewing.ts';
import type { Cut } from '../halves/cut.ts';
import type { Reading } from '../input/reading.ts';
import { DEFAULT_PLAN, type Plan } from '../layout/plan.ts';
import type { Collection, ItemRef, Side } from '../problem.ts';
import { DEFAULT_LISTING, type Listing } from '../results/listing.ts';
import { type Decisions, NO_DECISIONS } from '../review/decisions.ts';
import { DEFAULT_SETTINGS, type Settings } from '../run/settings.ts';
import type { Sample } from '../sample/types.ts';
import type { LinkDecision } from '../sentences/decisions.ts';
import type { Alignment, Cursor } from '../sentences/reviewing.ts';
import { NONE_WAITING, type Waiting } from './waiting.ts';

/** What each mode calls the sets that it takes. */
const SET_LABELS = {
  pairs: ['Set A', 'Set B'],
  duplicates: ['List'],
  sentences: ['Text A', 'Text B'],
  halves: ['Pictures'],
  layout: ['Items'],
};

export type Mode = keyof typeof SET_LABELS;

export type Read = ReadResult & Collection;

/** One set: its files, the way of reading them that is in force, and what that gave. */
export interface Slot {
  files: File[];
  reading: Reading;
  /** Absent if the files could not be read. They are kept, so that another way can be tried. */
  read?: Read;
  /** Items of `read` that the user has taken out. */
  removed: number[];
  /** The types that the user has chosen for columns, by heading. */
  types?: RecordSet['types'];
}

/** All that settles which items there are. */
export interface Inputs {
  mode: Mode;
  slots: (Slot | undefined)[];
  /** Present while the sets are a sample's. */
  sample?: Omit<Sample, 'sets'> & { title: string };
  cut: Cut;
  /** Of texts that came from a review: the names of each document and its translation. */
  documentPairs?: [string, string][];
}

/** A match, and what it was made with. */
export interface Solution {
  result: MatchResult;
  settings: Settings;
  decisions: Decisions;
  seconds: number;
  /** Made before the sets were last edited, and fitted to the items that remain. */
  carried?: true;
}

/** A layout, and what it was made with. */
export interface Placement extends LayoutResult {
  plan: Plan;
  seconds: number;
}

/** Codes such as 'en', for a translation memory. */
export type Languages = Record<Side, string>;

/** Something that can be undone. */
export interface Step {
  /** The parts of the project as they were. */
  before: Partial<Project>;
  /** What the user should know about the step. */
  notice?: string;
}

/** One mode's work. Every index in it refers to the items of its present `inputs`. */
export interface Project {
  inputs: Inputs;
  /** Text that is pasted but not yet used, for each set. */
  drafts: string[];
  settings: Settings;
  solution?: Solution;
  decisions: Decisions;
  /** Decisions about items that are gone for now. */
  waiting: Waiting;
  /** Absent until the user picks one: the first line of the list is then in view. */
  selection?: ItemRef;
  listing: Listing;
  plan: Plan;
  placement?: Placement;
  grouping?: Grouping;
  alignment?: Alignment;
  links: LinkDecision[];
  /** Absent until the user picks one: the first doubtful link is then in view. */
  cursor?: Cursor;
  languages: Languages;
  past: Step[];
}

export type Workspace = Record<Mode, Project>;

export type Transition = (project: Project) => Project;

export const MODES = Object.keys(SET_LABELS) as Mode[];

export const forEachMode = <Value>(make: (mode: Mode) => Value) =>
  Object.fromEntries(MODES.map((mode) => [mode, make(mode)])) as Record<Mode, Value>;

export const emptyProject = (mode: Mode): Project => ({
  inputs: { mode, slots: SET_LABELS[mode].map(() => undefined), cut: 'vertical' },
  drafts: SET_LABELS[mode].map(() => ''),
  // Every half has a partner.
  settings: { ...DEFAULT_SETTINGS, dropDoubtful: mode !== 'halves' },
  decisions: NO_DECISIONS,
  waiting: NONE_WAITING,
  listing: DEFAULT_LISTING,
  plan: DEFAULT_PLAN,
  links: [],
  languages: { a: '', b: '' },
  past: [],
});

export const labelOf = ({ mode }: Inputs, place: number) => SET_LABELS[mode][place] as string;
