import { useLayoutEffect } from 'preact/hooks';
import type { Transition } from '../workspace/project.ts';
import { moveSelection, type Ruling, rule, undo } from '../workspace/reviewing.ts';

export const RULINGS: { ruling: Ruling; label: string; key: string }[] = [
  { ruling: 'confirm', label: 'Confirm', key: 'c' },
  { ruling: 'reject', label: 'Reject', key: 'r' },
  { ruling: 'alone', label: 'No partner', key: 'n' },
];

const TAKES_LETTERS = 'textarea, select, input:not([type=checkbox], [type=file])';
const IGNORES_ARROWS = 'button, summary, input';

/** The keys work wherever the focus is, unless that has a use for them. */
export function useReviewKeys(update: (transition: Transition) => void) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const target = event.target as Element;
      if (event.defaultPrevented || event.altKey || target.matches(TAKES_LETTERS)) return;
      const key = event.key.toLowerCase();
      const isPlain = !event.ctrlKey && !event.metaKey;
      const ruling = RULINGS.find((each) => each.key === key)?.ruling;
      const lines = { arrowdown: 1, arrowup: -1 }[key];
      // A held key would go on to decide, or undo, what the user has not seen.
      if (key === 'z' && !event.shiftKey) event.repeat || update(undo);
      else if (ruling && isPlain) event.repeat || update(rule(ruling));
      else if (lines && isPlain && target.matches(IGNORES_ARROWS)) update(moveSelection(lines));
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [update]);
}
