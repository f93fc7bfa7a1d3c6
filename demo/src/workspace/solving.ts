// The transitions that choose options and take in results.
import type { Plan } from '../layout/plan.ts';
import type { Listing } from '../results/listing.ts';
import type { Settings } from '../run/settings.ts';
import type { Inputs, Project, Solution, Transition } from './project.ts';
import { type Review, reviewOf } from './views.ts';

export const chooseSettings =
  (settings: Settings): Transition =>
  (project) => ({ ...project, settings });

export const choosePlan =
  (plan: Plan): Transition =>
  (project) => ({ ...project, plan });

/**
 * A result for other inputs than the present ones is dropped. New sets are reviewed from their doubtful pairs.
 * Otherwise the item in view stays in view, wherever it now sorts, for as long as the list shows it.
 */
export const solved =
  (inputs: Inputs, solution: Solution): Transition =>
  (project) => {
    if (inputs !== project.inputs) return project;
    const isNew = !project.solution || (project.solution.carried && !project.selection);
    const selection = isNew ? undefined : (project.selection ?? reviewOf(project)?.subject);
    const listing: Listing = isNew ? { ...project.listing, query: '', filter: 'Doubtful' } : project.listing;
    const next = { ...project, solution, selection, listing };
    const { listed, selected } = reviewOf(next) as Review;
    if (listed.length === 0 && listing.filter === 'Doubtful')
      return { ...next, listing: { ...listing, filter: 'All' } };
    return listed.includes(selected) ? next : { ...next, selection: undefined };
  };

/** Takes in any other kind of result, unless it is for other inputs than the present ones. */
export const finished =
  (inputs: Inputs, result: Pick<Project, 'placement' | 'alignment'>): Transition =>
  (project) =>
    inputs === project.inputs ? { ...project, ...result } : project;
