import { percent } from '../format.ts';
import { Item } from '../items/Item.tsx';
import type { Outcome } from '../run/use-match.ts';
import type { Entry } from './entries.ts';

interface Props {
  outcome: Outcome;
  entry: Entry;
  answer?: number[];
}

export function Pair({ outcome, entry: { a, b, confidence }, answer }: Props) {
  const right = answer && a !== null ? answer[a] === b : undefined;
  return (
    <div class="pair">
      <Item collection={outcome.a} index={a} />
      <Item collection={outcome.b} index={b} />
      {confidence !== undefined && (
        <div class="confidence">
          <span>
            <span class="visually-hidden">Confidence </span>
            {percent(confidence)}
          </span>
          <span class="gauge" style={{ '--share': confidence }} />
          {right !== undefined && <span class={right ? 'right' : 'wrong'}>{right ? '✓ right' : '✕ wrong'}</span>}
        </div>
      )}
    </div>
  );
}
