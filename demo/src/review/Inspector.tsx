import { Standing } from '../results/Standing.tsx';
import { singlePress } from '../single-press.ts';
import type { Step } from '../workspace/desk.ts';
import { isEdit } from '../workspace/history.ts';
import { canRule, reopen, rule, select, undo } from '../workspace/reviewing.ts';
import type { ReviewProps } from '../workspace/views.ts';
import { Alternatives } from './Alternatives.tsx';
import { MatchedNeighbours } from './MatchedNeighbours.tsx';
import { Sides } from './Sides.tsx';
import { RULINGS } from './use-review-keys.ts';

/** The selected entry at length, and the means to rule on it. `step` is the last one taken. */
export function Inspector({ review, update, step }: ReviewProps & { step?: Step }) {
  const { outcome, selected: entry, subject } = review;
  return (
    <section class="card inspector" aria-label="Review">
      <div class="bar">
        <h2 class="fill">Review</h2>
        {entry.status !== 'open' && (
          <button type="button" class="button quiet" onClick={() => update(reopen)}>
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
      <Sides outcome={outcome} entry={entry} subject={subject} onSelect={(item) => update(select(item))} />
      <div class="actions">
        {RULINGS.map(({ ruling, label, key }) => (
          <button
            key={key}
            type="button"
            class="button"
            aria-keyshortcuts={key}
            // Not `disabled`, which would drop the keyboard focus in the middle of a review.
            aria-disabled={!canRule(ruling, entry)}
            {...singlePress(() => update(rule(ruling)))}
          >
            {label}
            <span aria-hidden="true">
              <kbd>{key.toUpperCase()}</kbd>
            </span>
          </button>
        ))}
      </div>
      {step?.notice && !isEdit(step) && (
        <p class="notice warning small" role="alert">
          {step.notice}{' '}
          <button type="button" class="button" {...singlePress(() => update(undo))}>
            Undo this
          </button>
        </p>
      )}
      <MatchedNeighbours review={review} />
      <Alternatives key={`${subject.side}${subject.index}`} review={review} update={update} />
    </section>
  );
}
