import { ItemPreview } from '../items/ItemPreview.tsx';
import { type ItemRef, type Outcome, SIDES } from '../problem.ts';
import type { Entry } from '../results/entries.ts';
import { Standing } from '../results/Standing.tsx';
import { Alternatives } from './Alternatives.tsx';
import { type Action, reopen } from './actions.ts';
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

const READABLE_LENGTH = 20_000;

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
      <div class="sides">
        {SIDES.map((side) => {
          const index = entry[side];
          if (index === null) {
            return (
              <p key={side} class="empty muted small">
                No partner
              </p>
            );
          }
          const name = outcome[side].names[index];
          return (
            <div key={`${side}${index}`} class="side">
              <button
                type="button"
                aria-pressed={side === subject.side}
                title={`Find another partner for ${name}, or mark it as having none`}
                onClick={() => onSelect({ side, index })}
              >
                <span class="tag">{side.toUpperCase()}</span> <span class="name">{name}</span>
              </button>
              {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus */}
              <div class="content" tabIndex={0}>
                <ItemPreview collection={outcome[side]} index={index} length={READABLE_LENGTH} />
              </div>
            </div>
          );
        })}
      </div>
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
