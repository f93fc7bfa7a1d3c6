// The transitions that choose options and take in results.
import type { Plan } from '../layout/plan.ts';
import type { Settings } from '../run/settings.ts';
import type { Inputs, Placement, Solution, Transition } from './project.ts';
import { reviewOf } from './views.ts';

export const chooseSettings =
  (settings: Settings): Transition =>
  (project) => ({ ...project, settings });

export const choosePlan =
  (plan: Plan): Transition =>
  (project) => ({ ...project, plan });

/**
 * A result for other inputs than the present ones is dropped. The item in view stays in view, wherever it now sorts,
 * except that edited sets of which none was picked are reviewed from the top.
 */
export const solved =
  (inputs: Inputs, solution: Solution): Transition =>
  (project) => {
    if (inputs !== project.inputs) return project;
    return {
      ...project,
      solution,
      selection: project.selection ?? (project.solution?.carried ? undefined : reviewOf(project)?.subject),
    };
  };

export const placed =
  (inputs: Inputs, placement: Placement): Transition =>
  (project) =>
    inputs === project.inputs ? { ...project, placement } : project;
