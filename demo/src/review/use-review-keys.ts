import { useLayoutEffect } from 'preact/hooks';
import type { Transition } from '../workspace/project.ts';

/** A decision, with its button and its key. */
export interface Action {
  label: string;
  key: string;
  transition: Transition;
}

export interface ReviewKeys {
  actions: Action[];
  move: (lines: number) => Transition;
  undo: Transition;
}

const TAKES_LETTERS = 'textarea, select, input:not([type=checkbox], [type=file])';
const IGNORES_ARROWS = 'button, summary, input';

/** Whether the middle of an element's part in the window is uncovered, and not scrolled out of its list. */
function isOnScreen(element: Element): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  const middle = (from: number, to: number, limit: number) => (Math.max(from, 0) + Math.min(to, limit)) / 2;
  return element.contains(document.elementFromPoint(middle(left, right, innerWidth), middle(top, bottom, innerHeight)));
}

const shows = (selector: string) => [...document.querySelectorAll(selector)].some(isOnScreen);

/** The keys work wherever the focus is, unless that has a use for them, but only on what the user can see. */
export function useReviewKeys(update: (transition: Transition) => void, { actions, move, undo }: ReviewKeys) {
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const target = event.target as Element;
      if (event.defaultPrevented || event.altKey || target.matches(TAKES_LETTERS)) return;
      const key = event.key.toLowerCase();
      const isPlain = !event.ctrlKey && !event.metaKey;
      const action = actions.find((each) => each.key === key);
      const lines = { arrowdown: 1, arrowup: -1 }[key];
      // A held key would go on to decide, or undo, what the user has not seen.
      if (key === 'z' && !event.shiftKey && shows('.results .card')) event.repeat || update(undo);
      else if (action && isPlain && shows('[data-under-review]')) event.repeat || update(action.transition);
      else if (lines && isPlain && target.matches(IGNORES_ARROWS) && shows('[data-under-review]')) update(move(lines));
      else return;
      event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [update, actions, move, undo]);
}
