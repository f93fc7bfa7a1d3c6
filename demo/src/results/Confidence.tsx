import { confidencePercent } from '../format.ts';
import type { Answer } from '../problem.ts';
import { type Entry, isPair } from './entries.ts';

const LABELS = { open: 'Open', confirmed: 'Confirmed', rejected: 'Rejected' };

/** The solver's confidence in an entry or the user's ruling on it, and the truth where that is known. */
export function Confidence({ entry, answer }: { entry: Entry; answer?: Answer }) {
  const { confidence, status } = entry;
  const right = answer && isPair(entry) ? answer.isRight(entry.a, entry.b) : undefined;
  return (
    <div class="confidence">
      {confidence === undefined ? (
        <span class={`badge ${status}`}>{LABELS[status]}</span>
      ) : (
        <>
          <span>
            <span class="visually-hidden">Confidence </span>
            {confidencePercent(confidence)}
          </span>
          <span class="gauge" data-low={confidence < 0.5} style={{ '--share': confidence }} />
        </>
      )}
      {right !== undefined && <span class={right ? 'right' : 'wrong'}>{right ? '✓ right' : '✕ wrong'}</span>}
    </div>
  );
}
