import { NO_SOFT_MATCH } from './carry.ts';
import type { Project, Solution, Step, Transition } from './project.ts';

const MOST_STEPS = 200;
/** An edit holds on to whole sets, so fewer of those are kept. */
const MOST_EDITS = 10;
/** Of the dense soft match, whose 400 MB at the most are too much to keep in the history or in storage. */
const MOST_KEPT_WEIGHTS = 4_000_000;

export const isEdit = (step: Step) => 'inputs' in step.before;

/** An edit is undone only by its own button, so that one Z too many cannot take a set away. */
export const canUndo = ({ past }: Project) => past.slice(-1).some((step) => !isEdit(step));

/** The project after a step that can be undone. */
export function withStep(project: Project, step: Step): Project {
  const past = [...project.past, step].slice(-MOST_STEPS);
  const tooOld = past.filter(isEdit).at(-MOST_EDITS - 1);
  return { ...project, past: tooOld ? past.slice(past.indexOf(tooOld) + 1) : past };
}

/** Two edits that are undone together, under the notice of the second. */
export const asOneStep =
  (first: Transition, second: Transition): Transition =>
  (project) => {
    const between = first(project);
    const done = second(between);
    const step = { ...done.past.at(-1), before: between.past.at(-1)?.before ?? {} };
    return withStep({ ...done, past: project.past }, step);
  };

export function stepBack(project: Project): Project {
  const step = project.past.at(-1);
  return step ? { ...project, ...step.before, past: project.past.slice(0, -1) } : project;
}

export const undoDecision: Transition = (project) => (canUndo(project) ? stepBack(project) : project);

export function lighten(solution: Solution): Solution {
  const { result } = solution;
  return result.soft.data.length > MOST_KEPT_WEIGHTS
    ? { ...solution, result: { ...result, soft: NO_SOFT_MATCH } }
    : solution;
}
