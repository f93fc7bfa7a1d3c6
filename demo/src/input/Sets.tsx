import type { DeskProps } from '../engine/bench.ts';
import { singlePress } from '../single-press.ts';
import { undoEdit } from '../workspace/editing.ts';
import { isEdit } from '../workspace/history.ts';
import { DropZone } from './DropZone.tsx';

/** A mode's sets, and the way back from their last edit. */
export function Sets({ bench, desk }: DeskProps) {
  // Its line outlasts its button, or the first decision would move the page under the pointer.
  const step = desk.past.findLast(isEdit);
  function undo() {
    bench.stopReading();
    bench.desk.update(undoEdit);
  }
  return (
    <>
      <div class="columns">
        {desk.inputs.slots.map((_, place) => (
          <DropZone key={place} bench={bench} desk={desk} place={place} />
        ))}
      </div>
      {step && (
        <div class="bar small last-edit">
          <p aria-live="polite">{step.notice}</p>
          {step === desk.past.at(-1) && (
            <button type="button" class="button quiet" {...singlePress(undo)}>
              Undo this edit
            </button>
          )}
        </div>
      )}
    </>
  );
}
