// The transitions that change which items there are. Each can be undone, and keeps what it can of the review.
import { counted } from '../format.ts';
import type { Cut } from '../halves/cut.ts';
import { opposite } from '../problem.ts';
import { countDecisions, NO_DECISIONS } from '../review/decisions.ts';
import { DEFAULT_SETTINGS } from '../run/settings.ts';
import { type Constant, carryDecisions, carryResult, findMoves } from './carry.ts';
import { isEdit, lighten, stepBack, withStep } from './history.ts';
import { emptyProject, type Inputs, labelOf, type Project, type Slot, type Transition } from './project.ts';
import { remaining } from './subset.ts';
import { holdsWork, problemOf } from './views.ts';

export type Loaded = Omit<Slot, 'removed'>;

/** Puts files that were read, or could not be, in the place of a set. Items that were taken out stay out. */
export const load =
  (place: number, loaded: Loaded, notice: string): Transition =>
  (project) => {
    const earlier = project.inputs.slots[place];
    const constant = earlier ? constantBetween(earlier, loaded) : 'nothing';
    const moves =
      earlier?.read && loaded.read && earlier.removed.length > 0 ? findMoves(earlier.read, loaded.read, constant) : [];
    const removed = earlier?.removed.flatMap((item) => moves[item] ?? []) ?? [];
    const slot = { ...loaded, removed: removed.length === loaded.read?.names.length ? [] : removed };
    return edit(project, withSlot(project.inputs, place, slot), notice, constant);
  };

function constantBetween(earlier: Loaded, later: Loaded): Constant {
  const onlyAdds = earlier.files.every((file, at) => file === later.files[at]);
  if (!onlyAdds || earlier.reading.sheet !== later.reading.sheet) return 'nothing';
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
      settings: { ...DEFAULT_SETTINGS, pairing: sample.pairing ?? DEFAULT_SETTINGS.pairing },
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

export const undoEdit: Transition = (project) => (project.past.slice(-1).some(isEdit) ? stepBack(project) : project);

export const draft =
  (place: number, text: string): Transition =>
  (project) => ({ ...project, drafts: project.drafts.with(place, text) });

const withSlot = (inputs: Inputs, place: number, slot: Slot | undefined): Inputs => ({
  ...inputs,
  slots: inputs.slots.with(place, slot),
});

/** The parts of a project that go by index, and so must be restored together. */
function indexedParts({ inputs, decisions, selection, solution, placement }: Project): Partial<Project> {
  return { inputs, decisions, selection, placement, solution: solution && lighten(solution) };
}

function replace(project: Project, notice: string, next: Project): Project {
  const { drafts, past, settings, plan, inputs } = project;
  const replaced = { ...next, drafts, past };
  // Looking through the samples must not push the user's own sets out of the history.
  const isGlance = !holdsWork(project) && (past.length === 0 || (inputs.sample && past.slice(-1).every(isEdit)));
  return isGlance ? replaced : withStep(replaced, { before: { ...indexedParts(project), settings, plan }, notice });
}

function edit(project: Project, inputs: Inputs, notice: string, constant: Constant = 'nothing'): Project {
  const next = { ...project, inputs, placement: undefined, ...carryReview(project, inputs, constant) };
  const lost = countDecisions(project.decisions) - countDecisions(next.decisions);
  const loss = lost > 0 ? ` ${counted(lost, 'decision')} went with the items that are gone.` : '';
  return withStep(next, { before: indexedParts(project), notice: notice + loss });
}

function carryReview(project: Project, inputs: Inputs, constant: Constant) {
  const [before, after] = [problemOf(project.inputs), problemOf(inputs)];
  if (!before || !after) return { decisions: NO_DECISIONS, selection: undefined, solution: undefined };
  const moves = { a: findMoves(before.a, after.a, constant), b: findMoves(before.b, after.b, constant) };
  const { selection, solution } = project;
  const index = selection && moves[selection.side][selection.index];
  const result = solution && carryResult(solution.result, moves, after.a.names.length, after.b.names.length);
  return {
    decisions: carryDecisions(project.decisions, moves),
    selection:
      selection && index !== undefined
        ? { ...selection, index, partner: moves[opposite(selection.side)][selection.partner ?? -1] }
        : undefined,
    solution:
      solution && result?.pairs.length
        ? { ...solution, result, decisions: carryDecisions(solution.decisions, moves), carried: true as const }
        : undefined,
  };
}
