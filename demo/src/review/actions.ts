import type { Pairing } from '../pairing.ts';
import type { ItemRef } from '../problem.ts';
import { type Entry, hasBoth } from '../results/entries.ts';
import { type Decisions, forbid, markAlone, settle, withdraw } from './decisions.ts';

export interface Action {
  label: string;
  key: string;
  /** Absent where the action does not apply. */
  change?: (decisions: Decisions) => Decisions;
}

/** What can be ruled about an entry. `subject` is the one of its items that the user is looking at. */
export function actionsFor(entry: Entry, subject: ItemRef, pairing: Pairing): Action[] {
  const link = hasBoth(entry) ? ([entry.a, entry.b] as [number, number]) : undefined;
  return [
    { label: 'Confirm', key: 'c', change: link && ((decisions) => settle(decisions, [link], pairing)) },
    { label: 'Reject', key: 'r', change: link && ((decisions) => forbid(decisions, [link])) },
    { label: 'No partner', key: 'n', change: (decisions) => markAlone(decisions, subject, pairing) },
  ];
}

export const reopen = (entry: Entry) => (decisions: Decisions) => withdraw(decisions, [[entry.a, entry.b]]);
