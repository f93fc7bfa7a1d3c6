import type { DeskProps } from '../engine/bench.ts';
import { isEdit } from '../workspace/history.ts';
import { undo } from '../workspace/reviewing.ts';
import { DropZone } from './DropZone.tsx';

/** A mode's sets, and the way back from their last edit. */
export function Sets({ bench, desk }: DeskProps) {
  const step = desk.past.at(-1);
  function undoEdit() {
    bench.stopReading();
    bench.desk.update(undo);
  }
  return (
    <>
      <div class="columns">
        {desk.inputs.slots.map((_, place) => (
          <DropZone key={place} bench={bench} desk={desk} place={place} />
        ))}
      </div>
      {step && isEdit(step) && step.notice && (
        <div class="bar small last-edit">
          <p aria-live="polite">{step.notice}</p>
          <button type="button" class="button quiet" onClick={undoEdit}>
            Undo this edit
          </button>
        </div>
      )}
    </>
  );
}
