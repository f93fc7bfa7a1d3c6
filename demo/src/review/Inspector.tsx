import type { ItemRef, Outcome } from '../problem.ts';
import type { Entry } from '../results/entries.ts';
import { Standing } from '../results/Standing.tsx';
import { Alternatives } from './Alternatives.tsx';
import { type Action, reopen } from './actions.ts';
import { Sides } from './Sides.tsx';
import type { Review } from './use-review.ts';

interface Props {
  outcome: Outcome;
  entries: Entry[];
  entry: Entry;
  subject: ItemRef;
  actions: Action[];
  review: Review;
  onSelect: (item: ItemRef) => void;
  onAct: (action: Action) => void;
}

/** The selected entry at length, and the means to rule on it. */
export function Inspector({ outcome, entries, entry, subject, actions, review, onSelect, onAct }: Props) {
  return (
    <section class="card inspector" aria-label="Review">
      <div class="bar">
        <h2 class="fill">Review</h2>
        {entry.status !== 'open' && (
          <button type="button" class="button quiet" onClick={() => review.decide(reopen(entry))}>
            Reopen
          </button>
        )}
        {entry.confidence !== undefined && (
          <span class="muted small" aria-hidden="true">
            Confidence
          </span>
        )}
        <Standing entry={entry} />
      </div>
      <Sides outcome={outcome} entry={entry} subject={subject} onSelect={onSelect} />
      <div class="actions">
        {actions.map((action) => (
          <button
            key={action.key}
            type="button"
            class="button"
            aria-keyshortcuts={action.key}
            // Not `disabled`, which would drop the keyboard focus in the middle of a review.
            aria-disabled={!action.change}
            onClick={() => onAct(action)}
          >
            {action.label}
            <span aria-hidden="true">
              <kbd>{action.key.toUpperCase()}</kbd>
            </span>
          </button>
        ))}
      </div>
      <Alternatives
        key={`${subject.side}${subject.index}`}
        outcome={outcome}
        entries={entries}
        subject={subject}
        review={review}
      />
    </section>
  );
}
