import { useStore } from '../engine/store.ts';
import { counted } from '../format.ts';
import type { Autosave } from './autosave.ts';

const STATES = {
  nothing: 'Your work will be saved in this browser, and stays on this device.',
  copy: 'This workspace is open in another tab. Changes here are saved as a copy, on this device.',
  saving: 'Saving on this device…',
  saved: 'Saved in this browser. It stays on this device.',
  full: 'Not saved: this browser’s storage is full.',
  refused: 'Not saved: this browser refuses to store it.',
};

const moment = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

export function StorageBar({ autosave }: { autosave: Autosave }) {
  const { status, others, problem } = useStore(autosave.state);
  const hasFailed = status === 'full' || status === 'refused';
  const mayForget = (what: string) => confirm(`Forget ${what}? Its sets, options and decisions are deleted for good.`);
  return (
    <section class="storage small" aria-label="Saved workspace">
      <div class="bar">
        {hasFailed ? (
          <p class="notice error fill" role="alert">
            <b>{STATES[status]}</b> You can go on, but export your pairs before you leave the page.
          </p>
        ) : (
          <p class="muted fill">{STATES[status]}</p>
        )}
        {status !== 'nothing' && status !== 'copy' && (
          <button type="button" class="button quiet" onClick={() => mayForget('this workspace') && autosave.forget()}>
            Forget
          </button>
        )}
      </div>
      {problem && (
        <p class="notice warning" role="alert">
          {problem}
        </p>
      )}
      {others.length > 0 && (
        <details onToggle={autosave.refresh}>
          <summary>{counted(others.length, 'other saved workspace')}</summary>
          <ul>
            {others.map(({ id, savedAt, summary }) => (
              <li key={id} class="bar">
                <span class="fill">
                  {summary} <span class="muted">{moment.format(savedAt)}</span>
                </span>
                <button type="button" class="button" aria-label={`Open ${summary}`} onClick={() => autosave.open(id)}>
                  Open
                </button>
                <button
                  type="button"
                  class="button"
                  aria-label={`Forget ${summary}`}
                  onClick={() => mayForget(`“${summary}”`) && autosave.forgetOther(id)}
                >
                  Forget
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
