// The transitions that change which items there are. Each can be undone, and keeps what it can of the review.
import { counted } from '../format.ts';
import type { Cut } from '../halves/cut.ts';
import { sheetsOf } from '../input/reading.ts';
import { opposite, SIDES } from '../problem.ts';
import { countDecisions, type Decisions, fitDecisions, without } from '../review/decisions.ts';
import { DEFAULT_SETTINGS, inForce } from '../run/settings.ts';
import { type BothMoves, carryDecisions, carryResult } from './carry.ts';
import { isEdit, lighten, stepBack, withStep } from './history.ts';
import { type Constant, findMoves, itemsIn } from './moves.ts';
import { keepNames } from './names.ts';
import { emptyProject, type Inputs, labelOf, type Project, type Slot, type Transition } from './project.ts';
import { remaining } from './subset.ts';
import { collectionOf, holdsWork, problemOf } from './views.ts';
import { carryWaiting, type Sides } from './waiting.ts';

export type Loaded = Omit<Slot, 'removed'>;

/** Only a match is carried through an edit. These are made again. */
const NO_RESULTS = { placement: undefined, grouping: undefined, alignment: undefined, cursor: undefined };

/** Puts files that were read, or could not be, in the place of a set. Items that were taken out stay out. */
export const load =
  (place: number, loaded: Loaded, notice: string): Transition =>
  (project) => {
    const earlier = project.inputs.slots[place];
    const constant = earlier ? constantBetween(earlier, loaded) : 'nothing';
    const slot: Slot = { ...earlier, read: undefined, ...loaded, removed: [] };
    if (earlier?.read && loaded.read) {
      const moves = findMoves(itemsIn(earlier.read), itemsIn(loaded.read), constant);
      const removed = earlier.removed.flatMap((item) => moves[item] ?? []);
      if (earlier.reading.idColumn === loaded.reading.idColumn) slot.read = keepNames(earlier.read, loaded.read, moves);
      if (removed.length < loaded.read.names.length) slot.removed = removed;
    }
    return edit(project, withSlot(project.inputs, place, slot), notice, constant);
  };

function constantBetween(earlier: Loaded, later: Loaded): Constant {
  if (sheetsOf(earlier.reading) !== sheetsOf(later.reading)) return 'nothing';
  if (!earlier.files.every((file, at) => file === later.files[at])) {
    // A file that is one item is still that item in a new version.
    const areWhole = later.read && !later.read.tables && !later.reading.split;
    return areWhole && earlier.files.every(({ name }, at) => name === later.files[at]?.name) ? 'names' : 'nothing';
  }
  // Some browsers add noise to a canvas in each session, so even a file that was there may now read differently.
  if (later.files.length > earlier.files.length) return 'names';
  const sameRows = earlier.reading.as === later.reading.as && earlier.reading.split === later.reading.split;
  const isGraph = later.read && 'graph' in later.read.set;
  return sameRows && !isGraph ? 'order' : 'names';
}

/** `item` counts among the items that are in the set now. */
export const removeItem =
  (place: number, item: number): Transition =>
  (project) => {
    const slot = project.inputs.slots[place];
    if (!slot?.read) return project;
    const kept = remaining(slot.read.names.length, slot.removed);
    const index = kept[item];
    if (index === undefined) return project;
    if (kept.length === 1) return clear(place)(project);
    const inputs = withSlot(project.inputs, place, { ...slot, removed: [...slot.removed, index] });
    return edit(project, inputs, `Removed ${slot.read.names[index]} from ${labelOf(inputs, place)}.`);
  };

/** Puts back the removed items whose names are `wanted`. Default: all. */
export const restoreItems =
  (place: number, wanted: (name: string) => boolean = () => true): Transition =>
  (project) => {
    const slot = project.inputs.slots[place];
    const removed = slot?.removed.filter((item) => !wanted(slot.read?.names[item] ?? '')) ?? [];
    if (!slot || removed.length === slot.removed.length) return project;
    const inputs = withSlot(project.inputs, place, { ...slot, removed });
    const count = slot.removed.length - removed.length;
    return edit(project, inputs, `Put ${counted(count, 'item')} back in ${labelOf(inputs, place)}.`);
  };

export const clear =
  (place: number): Transition =>
  (project) =>
    project.inputs.sample
      ? closeSample(project)
      : edit(project, withSlot(project.inputs, place, undefined), `Cleared ${labelOf(project.inputs, place)}.`);

export const chooseType =
  (place: number, heading: string, type: NonNullable<Slot['types']>[string]): Transition =>
  (project) => {
    const slot = project.inputs.slots[place];
    if (!slot) return project;
    const inputs = withSlot(project.inputs, place, { ...slot, types: { ...slot.types, [heading]: type } });
    return edit(
      project,
      inputs,
      `Took “${heading}” of ${labelOf(inputs, place)} as ${type === 'text' ? type : `${type}s`}.`,
    );
  };

export const chooseCut =
  (cut: Cut): Transition =>
  (project) =>
    cut === project.inputs.cut ? project : edit(project, { ...project.inputs, cut }, 'Changed the cut.');

/** A sample runs on its own options, whatever was chosen before. */
export const openSample =
  (sample: NonNullable<Inputs['sample']>, sets: Loaded[]): Transition =>
  (project) => {
    const fresh = emptyProject(project.inputs.mode);
    return replace(project, 'Opened a sample in place of what was here.', {
      ...fresh,
      inputs: { ...fresh.inputs, sample, slots: sets.map((loaded) => ({ ...loaded, removed: [] })) },
      settings: { ...fresh.settings, pairing: sample.pairing ?? DEFAULT_SETTINGS.pairing },
      languages: sample.languages ?? fresh.languages,
    });
  };

/** Half of a sample is no partner for the user's files, so it goes as a whole, and takes its pairing with it. */
export const closeSample: Transition = (project) => {
  const { inputs, settings, plan } = project;
  if (!inputs.sample) return project;
  const fresh = emptyProject(inputs.mode);
  return replace(project, 'Closed the sample.', {
    ...fresh,
    inputs: { ...fresh.inputs, cut: inputs.cut },
    settings: inputs.sample.pairing ? { ...settings, pairing: DEFAULT_SETTINGS.pairing } : settings,
    plan,
  });
};

/** Puts other sets in the place of all, and keeps the decisions for whichever items are among them. */
export const replaceSets =
  (sets: Partial<Inputs>, notice: string): Transition =>
  (project) =>
    edit(project, { ...project.inputs, ...sets }, notice);

export const undoEdit: Transition = (project) => (project.past.slice(-1).some(isEdit) ? stepBack(project) : project);

export const draft =
  (place: number, text: string): Transition =>
  (project) => ({ ...project, drafts: project.drafts.with(place, text) });

const withSlot = (inputs: Inputs, place: number, slot: Slot | undefined): Inputs => ({
  ...inputs,
  slots: inputs.slots.with(place, slot),
});

/** The parts of a project that go by index, and so must be restored together. */
function indexedParts(project: Project): Partial<Project> {
  const { inputs, decisions, waiting, selection, solution, placement, grouping, alignment, links, cursor } = project;
  return {
    inputs,
    decisions,
    waiting,
    selection,
    solution: solution && lighten(solution),
    placement,
    grouping,
    alignment,
    links,
    cursor,
  };
}

function replace(project: Project, notice: string, next: Project): Project {
  const { drafts, past, settings, plan, languages, inputs } = project;
  const replaced = { ...next, drafts, past };
  // Looking through the samples must not push the user's own sets out of the history.
  const isGlance = !holdsWork(project) && (past.length === 0 || (inputs.sample && past.slice(-1).every(isEdit)));
  return isGlance
    ? replaced
    : withStep(replaced, { before: { ...indexedParts(project), settings, plan, languages }, notice });
}

function edit(project: Project, inputs: Inputs, notice: string, constant: Constant = 'nothing'): Project {
  const [before, after] = [sidesOf(project.inputs), sidesOf(inputs)];
  const [a = [], b = []] = SIDES.map((side) => {
    const [was, is] = [before[side], after[side]];
    return was && is ? findMoves(was, is, constant) : [];
  });
  const moves = { a, b };
  const { waiting, resumed } = carryWaiting(project, before, after, moves);
  const next = {
    ...project,
    inputs,
    waiting,
    decisions: resume(resumed, carryDecisions(project.decisions, moves), project),
    selection: carrySelection(project, moves),
    solution: carrySolution(project, inputs, moves),
    ...NO_RESULTS,
  };
  const waits = countDecisions(waiting) - countDecisions(project.waiting);
  const news = waits > 0 ? ` Kept ${counted(waits, 'decision')} for when the items are back.` : '';
  const back = countDecisions(resumed) > 0 ? ` Brought back ${counted(countDecisions(resumed), 'decision')}.` : '';
  return withStep(next, { before: indexedParts(project), notice: notice + news + back });
}

/** The items that the two ends of a decision refer to. */
function sidesOf(inputs: Inputs): Sides {
  const problem = problemOf(inputs);
  const [a, b] = problem ? [problem.a, problem.b] : [0, -1].map((place) => collectionOf(inputs.slots.at(place)));
  return { a: a && itemsIn(a), b: b && itemsIn(b) };
}

/** A decision that was made meanwhile is the later one, and holds. */
function resume(resumed: Decisions, { known, forbidden }: Decisions, { inputs, settings }: Project): Decisions {
  // In a group, an item may be the same as several others.
  if (inputs.mode === 'duplicates')
    return { known: [...resumed.known, ...known], forbidden: [...resumed.forbidden, ...forbidden] };
  const fitting = fitDecisions({ known: [...resumed.known, ...known], forbidden }, inForce(settings).pairing);
  return { known: [...without(fitting.known, known), ...known], forbidden: [...resumed.forbidden, ...forbidden] };
}

function carrySelection({ selection }: Project, moves: BothMoves) {
  const index = selection && moves[selection.side][selection.index];
  if (!selection || index === undefined) return undefined;
  return { side: selection.side, index, partner: moves[opposite(selection.side)][selection.partner ?? -1] };
}

function carrySolution({ solution }: Project, inputs: Inputs, moves: BothMoves) {
  const problem = problemOf(inputs);
  if (!solution || !problem) return undefined;
  const result = carryResult(solution.result, moves, problem.a.names.length, problem.b.names.length);
  if (result.pairs.length === 0) return undefined;
  return { ...solution, result, decisions: carryDecisions(solution.decisions, moves), carried: true as const };
}
