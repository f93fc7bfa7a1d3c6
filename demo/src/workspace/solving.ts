// The transitions that choose options and take in results.
import type { Plan } from '../layout/plan.ts';
import type { Settings } from '../run/settings.ts';
import type { Inputs, Placement, Solution, Transition } from './desk.ts';
import { reviewOf } from './views.ts';

export const chooseSettings =
  (settings: Settings): Transition =>
  (desk) => ({ ...desk, settings });

export const choosePlan =
  (plan: Plan): Transition =>
  (desk) => ({ ...desk, plan });

/**
 * A result for other inputs than the present ones is dropped. The item in view stays in view, wherever it now sorts,
 * except that edited sets of which none was picked are reviewed from the top.
 */
export const solved =
  (inputs: Inputs, solution: Solution): Transition =>
  (desk) => {
    if (inputs !== desk.inputs) return desk;
    return {
      ...desk,
      solution,
      selection: desk.selection ?? (desk.solution?.carried ? undefined : reviewOf(desk)?.subject),
    };
  };

export const placed =
  (inputs: Inputs, placement: Placement): Transition =>
  (desk) =>
    inputs === desk.inputs ? { ...desk, placement } : desk;
