// What of a workspace is stored, and when it is worth storing.
import { sum } from 'd3-array';
import { lighten } from '../workspace/history.ts';
import { forEachMode, MODES, type Project, type Workspace } from '../workspace/project.ts';
import { countAllDecisions, holdsWork } from '../workspace/views.ts';

/** Raise the version whenever `Project`, or the way that it is taken apart, changes its meaning, and add an upgrade. */
export const FORMAT = { format: 'cks-workspace', version: 2 };

const MOST_STORED_STEPS = 50;

export const storedForm = (workspace: Workspace): Workspace =>
  forEachMode((mode) => {
    const { solution, past } = workspace[mode];
    return { ...workspace[mode], solution: solution && lighten(solution), past: past.slice(-MOST_STORED_STEPS) };
  });

/** The parts that only the user can make again. */
const GIVEN = ['inputs', 'decisions', 'links', 'languages', 'drafts', 'settings', 'plan'] satisfies (keyof Project)[];

export const differsInSubstance = (first: Workspace, second: Workspace) =>
  MODES.some((mode) => GIVEN.some((part) => first[mode][part] !== second[mode][part]));

export const holdsAnyWork = (workspace: Workspace) =>
  Object.values(workspace).some((project) => holdsWork(project) || project.drafts.some(Boolean));

/** Tells one saved workspace from another. */
export function summarise(workspace: Workspace) {
  const projects = Object.values(workspace);
  const sets = projects.flatMap(({ inputs: { sample, slots } }) =>
    sample
      ? sample.title
      : slots.flatMap((slot) => (slot ? `${slot.files[0]?.name}${slot.files.length > 1 ? ' and others' : ''}` : [])),
  );
  return { sets, decisions: sum(projects, countAllDecisions) };
}
