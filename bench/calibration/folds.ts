import { groups } from 'd3-array';
import { fitNetwork, rateWith } from './network.js';
import type { Outcome } from './outcome.js';

/** Rates each family with weights that were fitted on the others. */
export function leaveEachFamilyOut(outcomes: Outcome[]): Outcome[] {
  const families = groups(outcomes, ({ family }) => family);
  if (families.length < 2) return [];
  return families.flatMap(([left, own]) => {
    console.error(`Fitting without ${left}`);
    const network = fitNetwork(outcomes.filter(({ family }) => family !== left));
    return own.map((outcome) => rateWith(network, outcome));
  });
}
