import { useExplanation } from '../reasons/use-explanation.ts';
import { Why } from '../reasons/Why.tsx';
import { Confidence } from '../results/Confidence.tsx';
import type { Step } from '../workspace/project.ts';
import { canRule, isShown, moveSelection, type Ruling, reopen, rule, select, undo } from '../workspace/reviewing.ts';
import type { ReviewProps } from '../workspace/views.ts';
import { Actions } from './Actions.tsx';
import { Alternatives } from './Alternatives.tsx';
import { Sides } from './Sides.tsx';
import { StepNotice } from './StepNotice.tsx';
import { useReviewKeys } from './use-review-keys.ts';

interface Props extends ReviewProps {
  /** The last one taken. */
  step?: Step;
  isSolving: boolean;
}

const actionOf = (ruling: Ruling, label: string, key: string) => ({ ruling, label, key, transition: rule(ruling) });

const ACTIONS = [
  actionOf('confirm', 'Confirm', 'c'),
  actionOf('reject', 'Reject', 'r'),
  actionOf('alone', 'No partner', 'n'),
];

/** The selected entry at length, and the means to rule on it. */
export function Inspector({ review, update, step, isSolving }: Props) {
  const { outcome, selected: entry, subject } = review;
  const reasons = useExplanation(review, isSolving);
  const shown = isShown(review);
  useReviewKeys(update, { actions: ACTIONS, move: moveSelection, undo });
  return (
    <section class="card inspector" aria-label="Review">
      <div class="bar">
        <h2 class="fill">Review</h2>
        {shown && entry.status !== 'open' && (
          <button type="button" class="button quiet" onClick={() => update(reopen)}>
            Reopen
          </button>
        )}
        {shown && entry.confidence !== undefined && (
          <span class="muted small" aria-hidden="true">
            Confidence
          </span>
        )}
        {shown && (entry.isCandidate ? <span class="badge">Not paired</span> : <Confidence {...entry} />)}
      </div>
      {/* Above all that changes in height, so that the buttons stay under the pointer. */}
      <Actions actions={ACTIONS} isPossible={({ ruling }) => shown && canRule(ruling, entry)} update={update} />
      <StepNotice step={step} onUndo={() => update(undo)} />
      {shown ? (
        <>
          <Sides
            outcome={outcome}
            entry={entry}
            subject={subject}
            explanation={typeof reasons === 'object' ? reasons : undefined}
            onSelect={(item) => update(select(item))}
          />
          <Why review={review} reasons={reasons} />
          <Alternatives key={`${subject.side}${subject.index}`} review={review} update={update} />
        </>
      ) : (
        <p class="empty muted">No pair is selected.</p>
      )}
    </section>
  );
}
