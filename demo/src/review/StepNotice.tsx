import { singlePress } from '../single-press.ts';
import { isEdit } from '../workspace/history.ts';
import type { Step } from '../workspace/project.ts';

/** What the last decision did beyond what can be seen. */
export function StepNotice({ step, onUndo }: { step?: Step; onUndo: () => void }) {
  if (!step?.notice || isEdit(step)) return null;
  return (
    <div class="notice plain bar small" role="alert">
      <p class="offer">{step.notice}</p>
      <button type="button" class="button" {...singlePress(onUndo)}>
        Undo this
      </button>
    </div>
  );
}
