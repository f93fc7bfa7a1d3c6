import type { Pair } from 'convex-kernelized-sorting';
import { formatPairs } from 'convex-kernelized-sorting/files';
import { namesOf, type Outcome } from '../problem.ts';
import { type Entry, isPair } from '../results/entries.ts';
import type { Decisions } from '../review/decisions.ts';
import { nameDecisions } from '../review/saved-decisions.ts';
import { csvBlob } from './csv.ts';

/** The pairs as the list shows them. One that the solver has not rated is written with no confidence. */
function format(outcome: Outcome, entries: Entry[], as: 'csv' | 'json'): Promise<string> {
  const pairs = entries
    .filter(isPair)
    .map(({ a, b, status, confidence }) => ({ a, b, confidence: status === 'confirmed' ? 1 : confidence }) as Pair);
  return formatPairs({ ...outcome.result, pairs }, namesOf(outcome), { format: as });
}

export async function pairsCsv(outcome: Outcome, entries: Entry[]): Promise<Blob> {
  return csvBlob([outcome.a, outcome.b], [await format(outcome, entries, 'csv')]);
}

/** The package's table, with the decisions beside it so that a review can be taken up again. */
export async function pairsJson(outcome: Outcome, entries: Entry[], decisions: Decisions): Promise<Blob> {
  const table = JSON.parse(await format(outcome, entries, 'json'));
  const text = JSON.stringify({ ...table, decisions: nameDecisions(decisions, namesOf(outcome)) }, null, 2);
  return new Blob([text, '\n'], { type: 'application/json' });
}
