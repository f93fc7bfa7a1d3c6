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

/** A result for other inputs than the present ones is dropped. The item in view stays in view, wherever it now sorts. */
export const solved =
  (inputs: Inputs, solution: Solution): Transition =>
  (desk) =>
    inputs === desk.inputs ? { ...desk, solution, selection: reviewOf(desk)?.subject ?? desk.selection } : desk;

export const placed =
  (inputs: Inputs, placement: Placement): Transition =>
  (desk) =>
    inputs === desk.inputs ? { ...desk, placement } : desk;
