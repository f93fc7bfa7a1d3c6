import { useLayoutEffect, useState } from 'preact/hooks';
import type { Problem } from '../problem.ts';
import { countDecisions, type Decisions, NO_DECISIONS, sameDecisions } from './decisions.ts';

export type Review = ReturnType<typeof useReview>;

interface History {
  problem: Problem | undefined;
  past: Decisions[];
  present: Decisions;
  saved: Decisions;
}

const blankHistory = (problem?: Problem): History => ({
  problem,
  past: [],
  present: NO_DECISIONS,
  saved: NO_DECISIONS,
});

/** The decisions made about one problem, with undo. They are indices, so another problem starts with none. */
export function useReview(problem: Problem | undefined) {
  const [stored, store] = useState(blankHistory(problem));
  const own = (history: History) => (history.problem === problem ? history : blankHistory(problem));
  const update = (change: (history: History) => Partial<History>) =>
    store((history) => ({ ...own(history), ...change(own(history)) }));

  const { past, present, saved } = own(stored);
  const unsaved = countDecisions(present) > 0 && !sameDecisions(present, saved);

  // A plain effect waits for the next paint, and until then leaving would go by the decisions as they were.
  useLayoutEffect(() => {
    if (!unsaved) return undefined;
    const askFirst = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  }, [unsaved]);

  return {
    decisions: present,
    unsaved,
    canUndo: past.length > 0,
    decide: (change: (decisions: Decisions) => Decisions) =>
      update((history) => {
        const next = change(history.present);
        return sameDecisions(next, history.present) ? {} : { past: [...history.past, history.present], present: next };
      }),
    undo: () =>
      update((history) => ({ past: history.past.slice(0, -1), present: history.past.at(-1) ?? NO_DECISIONS })),
    markSaved: (decisions: Decisions) => update(() => ({ saved: decisions })),
    /** Call before replacing the problem. */
    mayDiscard: () => !unsaved || confirm('Your decisions have not been exported. Discard them and go on?'),
  };
}
