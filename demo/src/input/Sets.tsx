import type { DeskProps } from '../engine/bench.ts';
import { singlePress } from '../single-press.ts';
import { undoEdit } from '../workspace/editing.ts';
import { isEdit } from '../workspace/history.ts';
import { DropZone } from './DropZone.tsx';

/** A mode's sets, and the way back from their last edit. */
export function Sets({ bench, desk }: DeskProps) {
  const step = desk.past.at(-1);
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
      {step && isEdit(step) && (
        <div class="bar small last-edit">
          <p aria-live="polite">{step.notice}</p>
          <button type="button" class="button quiet" {...singlePress(undo)}>
            Undo this edit
          </button>
        </div>
      )}
    </>
  );
}
