import { confidencePercent } from '../format.ts';
import { type Status, SURE } from './entries.ts';

const LABELS = { open: 'Open', confirmed: 'Confirmed', rejected: 'Rejected' };

interface Props {
  confidence?: number;
  status: Status;
  /** Where the truth is known. */
  isRight?: boolean;
}

/** The solver's confidence in something, or the user's ruling on it. */
export function Confidence({ confidence, status, isRight }: Props) {
  return (
    <div class="confidence">
      {confidence === undefined || status !== 'open' ? (
        <span class={`badge ${status}`}>{LABELS[status]}</span>
      ) : (
        <>
          <span>
            <span class="visually-hidden">Confidence </span>
            {confidencePercent(confidence)}
          </span>
          <span class="gauge" data-low={confidence < SURE} style={{ '--share': confidence }} />
        </>
      )}
      {isRight !== undefined && <span class={isRight ? 'right' : 'wrong'}>{isRight ? '✓ right' : '✕ wrong'}</span>}
    </div>
  );
}
