import { useState } from 'preact/hooks';
import { describeRun } from './describe-run.ts';
import { SettingsForm } from './SettingsForm.tsx';
import type { Settings } from './settings.ts';
import type { Run } from './use-match.ts';

interface Props {
  run: Run;
  reading: boolean;
  /** Whether there are decisions that the result does not yet build on. */
  stale: boolean;
  settings: Settings;
  onSettings: (settings: Settings) => void;
  onStart: () => void;
  onCancel: () => void;
}

export function RunBar({ run, reading, stale, settings, onSettings, onStart, onCancel }: Props) {
  const [showSettings, setShowSettings] = useState(false);
  const running = run.status === 'running';
  return (
    <section class="run" aria-label="Progress">
      <div class="bar">
        <p role="status">{reading && !running ? 'Reading files…' : describeRun(run)}</p>
        <progress class="fill" aria-label="Matching" value={running ? run.fraction : Number(run.status === 'done')} />
        <button
          type="button"
          class="button"
          aria-expanded={showSettings}
          onClick={() => setShowSettings(!showSettings)}
        >
          Options
        </button>
        {/* One button for both actions keeps the keyboard focus in place. */}
        <button
          type="button"
          class={stale && !running ? 'button solve primary' : 'button solve'}
          disabled={run.status === 'waiting'}
          onClick={running ? onCancel : onStart}
        >
          {running ? 'Cancel' : 'Solve again'}
        </button>
      </div>
      {showSettings && <SettingsForm settings={settings} onChange={onSettings} />}
      {run.status === 'failed' && (
        <p class="notice error" role="alert">
          The sets could not be matched. {run.message}
        </p>
      )}
    </section>
  );
}
