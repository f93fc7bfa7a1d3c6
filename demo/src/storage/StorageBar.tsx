import { useStore } from '../engine/store.ts';
import { counted } from '../format.ts';
import type { Autosave } from './autosave.ts';
import type { Saved } from './database.ts';

const STATES = {
  nothing: 'Your work will be saved in this browser, and stays on this device.',
  copy: 'This workspace is open in another tab. Changes here are saved as a copy, on this device.',
  saving: 'Saving on this device…',
  saved: 'Saved in this browser. It stays on this device.',
  full: 'Not saved: this browser’s storage is full.',
  refused: 'Not saved: this browser refuses to store it.',
};

const moment = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });

/** A later version of the page may describe its workspaces in another way. */
const summarised = ({ id, savedAt, sets = [], decisions = 0 }: Saved) => ({
  id,
  savedAt,
  summary: [...sets, counted(decisions, 'decision')].join(', '),
});

export function StorageBar({ autosave }: { autosave: Autosave }) {
  const { status, others, copy, mayBeCleared, problem } = useStore(autosave.state);
  const hasFailed = status === 'full' || status === 'refused';
  const mayForget = (what: string) => confirm(`Forget ${what}? Its sets, options and decisions are deleted for good.`);
  return (
    <section class="storage small" aria-label="Saved workspace">
      <div class="bar">
        {hasFailed ? (
          <p class="notice error fill" role="alert">
            <b>{STATES[status]}</b> You can go on, but export your work before you leave the page.
          </p>
        ) : (
          <p class="muted fill">
            {status === 'saved' && mayBeCleared
              ? 'Saved in this browser. It may be cleared in time, so export what you need.'
              : STATES[status]}
          </p>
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
      {copy && others.some(({ id }) => id === copy.id) && (
        <div class="notice warning bar" role="alert">
          <p class="offer">
            Another copy of this workspace has {counted(copy.decisions, 'decision')}. It was saved on{' '}
            {moment.format(copy.savedAt)}.
          </p>
          <button type="button" class="button" onClick={() => autosave.open(copy.id)}>
            Open that copy
          </button>
          <button
            type="button"
            class="button quiet"
            onClick={() => autosave.state.update((now) => ({ ...now, copy: undefined }))}
          >
            Stay with this one
          </button>
        </div>
      )}
      {others.length > 0 && (
        <details onToggle={autosave.refresh}>
          <summary>{counted(others.length, 'other saved workspace')}</summary>
          <ul>
            {others.map(summarised).map(({ id, savedAt, summary }) => (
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
