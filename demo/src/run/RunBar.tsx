import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { describeRun, type Wording } from './describe-run.ts';
import type { Run } from './use-run.ts';

interface Props {
  run: Run;
  wording: Wording;
  /** What a finished run did, such as "Found 3 pairs". */
  achieved: string;
  reading: boolean;
  /** Whether there are decisions that the result does not yet build on. */
  stale?: boolean;
  /** A form that the button "Options" opens. */
  options?: ComponentChildren;
  onStart: () => void;
  onCancel: () => void;
}

export function RunBar({ run, wording, achieved, reading, stale, options, onStart, onCancel }: Props) {
  const [showOptions, setShowOptions] = useState(false);
  const running = run.status === 'running';
  return (
    <section class="run" aria-label="Progress">
      <div class="bar">
        <p role="status">{reading && !running ? 'Reading files…' : describeRun(run, wording, achieved)}</p>
        <progress
          class="fill"
          aria-label={wording.activity}
          value={running ? run.fraction : Number(run.status === 'done')}
        />
        {options && (
          <button type="button" class="button" aria-expanded={showOptions} onClick={() => setShowOptions(!showOptions)}>
            Options
          </button>
        )}
        {/* One button for both actions keeps the keyboard focus in place. */}
        <button
          type="button"
          class={stale && !running ? 'button solve primary' : 'button solve'}
          disabled={run.status === 'waiting'}
          onClick={running ? onCancel : onStart}
        >
          {running ? 'Cancel' : wording.again}
        </button>
      </div>
      {showOptions && options}
      {run.status === 'failed' && (
        <p class="notice error" role="alert">
          {wording.failure} {run.message}
        </p>
      )}
    </section>
  );
}
