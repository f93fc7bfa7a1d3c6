import { singlePress } from '../single-press.ts';
import type { Transition } from '../workspace/project.ts';
import type { Action } from './use-review-keys.ts';

interface Props<Kind extends Action> {
  actions: Kind[];
  isPossible: (action: Kind) => boolean;
  update: (transition: Transition) => void;
}

export function Actions<Kind extends Action>({ actions, isPossible, update }: Props<Kind>) {
  return (
    <div class="actions">
      {actions.map((action) => (
        <button
          key={action.key}
          type="button"
          class="button"
          aria-keyshortcuts={action.key}
          // Not `disabled`, which would drop the keyboard focus in the middle of a review.
          aria-disabled={!isPossible(action)}
          {...singlePress(() => update(action.transition))}
        >
          {action.label}
          <span aria-hidden="true">
            <kbd>{action.key.toUpperCase()}</kbd>
          </span>
        </button>
      ))}
    </div>
  );
}
