import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import { useStore } from '../engine/store.ts';
import { duration } from '../format.ts';
import { singlePress } from '../single-press.ts';
import { isReady, outOfDate } from '../workspace/views.ts';
import { describeRun, type Wording } from './describe-run.ts';

interface Props extends ProjectProps {
  wording: Wording;
  /** What the last finished run did, such as "Found 3 pairs". */
  achieved?: { what: string; seconds: number };
  /** Whether there are decisions that the result does not yet build on. */
  urged?: boolean;
  /** A form that the button "Options" opens. */
  options?: ComponentChildren;
  /** Offered beside a failure. */
  remedy?: ComponentChildren;
  /** Stays in sight with the bar. */
  children?: ComponentChildren;
  onStart: () => void;
}

export function RunBar({ engine, project, wording, achieved, urged, options, remedy, children, onStart }: Props) {
  const [showOptions, setShowOptions] = useState(false);
  const run = useStore(engine.solver.run);
  const reading = useStore(engine.reading);
  const running = run.status === 'running';
  const start = useRef<HTMLButtonElement>(null);
  function cancel() {
    engine.solver.cancel();
    start.current?.focus();
  }
  const isCurrent = achieved && !outOfDate(project);
  const atRest = isCurrent
    ? `${achieved.what} in ${duration(achieved.seconds)}`
    : achieved
      ? 'The result is out of date'
      : `${wording.activity} starts as soon as the files are in`;
  return (
    <section class="run" aria-label="Progress">
      <div class="bar">
        <p role="status">{reading && !running ? 'Reading files…' : (describeRun(run, wording) ?? atRest)}</p>
        <progress
          class="fill"
          aria-label={wording.activity}
          value={running ? run.fraction : Number(run.status === 'idle' && Boolean(isCurrent))}
        />
        <button
          type="button"
          class="button quiet"
          style={{ visibility: running ? 'visible' : 'hidden' }}
          onClick={cancel}
        >
          Cancel
        </button>
        {options && (
          <button type="button" class="button" aria-expanded={showOptions} onClick={() => setShowOptions(!showOptions)}>
            Options
          </button>
        )}
        {/* Two buttons, because a run may start under a press: it applies what was typed, or is the first of two. */}
        <button
          ref={start}
          type="button"
          class={(urged || outOfDate(project)) && !running ? 'button primary' : 'button'}
          disabled={!isReady(project)}
          {...singlePress(onStart)}
        >
          {wording.again}
        </button>
      </div>
      {showOptions && options}
      {children}
      {run.status === 'failed' && (
        <p class="notice error" role="alert">
          {wording.failure} {run.message} {remedy}
        </p>
      )}
    </section>
  );
}
