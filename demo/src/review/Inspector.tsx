import { useExplanation } from '../reasons/use-explanation.ts';
import { Why } from '../reasons/Why.tsx';
import { Confidence } from '../results/Confidence.tsx';
import { singlePress } from '../single-press.ts';
import { isEdit } from '../workspace/history.ts';
import type { Step } from '../workspace/project.ts';
import { canRule, reopen, rule, select, undo } from '../workspace/reviewing.ts';
import type { ReviewProps } from '../workspace/views.ts';
import { Alternatives } from './Alternatives.tsx';
import { Sides } from './Sides.tsx';
import { RULINGS } from './use-review-keys.ts';

interface Props extends ReviewProps {
  /** The last one taken. */
  step?: Step;
  isSolving: boolean;
}

/** The selected entry at length, and the means to rule on it. */
export function Inspector({ review, update, step, isSolving }: Props) {
  const { outcome, selected: entry, subject } = review;
  const reasons = useExplanation(review, isSolving);
  const terms = typeof reasons === 'object' ? reasons.terms.filter(({ columns }) => !columns) : [];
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
        <Confidence entry={entry} />
      </div>
      <Sides
        outcome={outcome}
        entry={entry}
        subject={subject}
        terms={terms}
        onSelect={(item) => update(select(item))}
      />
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
      <Why review={review} reasons={reasons} />
      <Alternatives key={`${subject.side}${subject.index}`} review={review} update={update} />
    </section>
  );
}
