import { counted } from '../format.ts';
import { Confidence } from '../results/Confidence.tsx';
import { Actions } from '../review/Actions.tsx';
import { StepNotice } from '../review/StepNotice.tsx';
import { useReviewKeys } from '../review/use-review-keys.ts';
import type { Step, Transition } from '../workspace/project.ts';
import { Members } from './Members.tsx';
import { NearGroups } from './NearGroups.tsx';
import {
  canPart,
  confirmGroup,
  type GroupReview,
  isGroup,
  mergeWith,
  moveInList,
  partGroup,
  reopenGroup,
  takeOut,
  undoInGroups,
} from './reviewing.ts';

const ACTIONS = [
  { label: 'Confirm', key: 'c', transition: confirmGroup, suits: isGroup },
  { label: 'Split up', key: 's', transition: partGroup, suits: canPart },
];

interface Props {
  review: GroupReview;
  update: (transition: Transition) => void;
  /** The last one taken. */
  step?: Step;
}

/** The selected group at length, and the means to change it. */
export function GroupInspector({ review, update, step }: Props) {
  const { collection, selected } = review;
  useReviewKeys(update, { actions: ACTIONS, move: moveInList, undo: undoInGroups });
  return (
    <section class="card inspector" aria-label="Review">
      <div class="bar">
        <h2>Review</h2>
        <p class="muted small fill">
          {selected && (isGroup(selected) ? counted(selected.items.length, 'item') : 'No duplicate')}
        </p>
        {selected && selected.status !== 'open' && (
          <button type="button" class="button quiet" onClick={() => update(reopenGroup)}>
            Reopen
          </button>
        )}
        {selected && isGroup(selected) && <Confidence {...selected} />}
      </div>
      <Actions actions={ACTIONS} isPossible={({ suits }) => Boolean(selected && suits(selected))} update={update} />
      <StepNotice step={step} onUndo={() => update(undoInGroups)} />
      {selected ? (
        <>
          <Members
            key={`members of ${selected.items[0]}`}
            collection={collection}
            items={selected.items}
            onTakeOut={(item) => update(takeOut(item))}
          />
          <NearGroups
            key={`near ${selected.items[0]}`}
            review={review}
            selected={selected}
            onMerge={(item) => update(mergeWith(item))}
          />
        </>
      ) : (
        <p class="empty muted">No group is selected.</p>
      )}
    </section>
  );
}
