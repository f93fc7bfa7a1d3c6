import { counted, duration } from '../format.ts';
import type { Run } from './use-match.ts';

interface Props {
  run: Run;
  reading: boolean;
  onStart: () => void;
  onCancel: () => void;
}

export function RunBar({ run, reading, onStart, onCancel }: Props) {
  const running = run.status === 'running';
  return (
    <section aria-label="Progress">
      <div class="bar run-bar">
        <p role="status">{reading && !running ? 'Reading files…' : describe(run)}</p>
        <progress class="fill" aria-label="Matching" value={fractionDone(run)} />
        {/* One button for both actions keeps the keyboard focus in place. */}
        <button type="button" class="button" disabled={run.status === 'waiting'} onClick={running ? onCancel : onStart}>
          {running ? 'Cancel' : 'Match again'}
        </button>
      </div>
      {run.status === 'failed' && (
        <p class="notice error" role="alert">
          {run.message}
        </p>
      )}
    </section>
  );
}

function fractionDone(run: Run): number {
  if (run.status === 'running') return run.fraction;
  return run.status === 'done' ? 1 : 0;
}

function describe(run: Run): string {
  switch (run.status) {
    case 'waiting':
      return 'Matching starts when both sets have files';
    case 'running':
      return `Matching: ${run.stage}`;
    case 'cancelled':
      return 'Cancelled. Your files are still here.';
    case 'failed':
      return 'The sets could not be matched';
    case 'done':
      return `Found ${counted(run.outcome.result.pairs.length, 'pair')} in ${duration(run.seconds)}`;
  }
}
