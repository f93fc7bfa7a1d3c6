import type { ProjectProps } from '../engine/engine.ts';
import { singlePress } from '../single-press.ts';
import { undoEdit } from '../workspace/editing.ts';
import { isEdit } from '../workspace/history.ts';
import { DropZone } from './DropZone.tsx';

/** A mode's sets, and the way back from their last edit. */
export function Sets({ engine, project }: ProjectProps) {
  // Its line outlasts its button, or the first decision would move the page under the pointer.
  const step = project.past.findLast(isEdit);
  function undo() {
    engine.stopReading();
    engine.project.update(undoEdit);
  }
  return (
    <>
      <div class="columns">
        {project.inputs.slots.map((_, place) => (
          <DropZone key={place} engine={engine} project={project} place={place} />
        ))}
      </div>
      {step && (
        <div class="bar small last-edit">
          <p aria-live="polite">{step.notice}</p>
          {step === project.past.at(-1) && (
            <button type="button" class="button quiet" {...singlePress(undo)}>
              Undo this edit
            </button>
          )}
        </div>
      )}
    </>
  );
}
