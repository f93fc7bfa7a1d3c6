import { percent } from '../format.ts';
import { Item } from '../items/Item.tsx';
import type { Outcome } from '../problem.ts';

interface Props {
  outcome: Outcome;
  a: number;
  b: number;
  matched: boolean;
  /** The pointer's place, as shares of the map's width and height. */
  x: number;
  y: number;
}

export function CellTooltip({ outcome, a, b, matched, x, y }: Props) {
  const { soft } = outcome.result;
  return (
    <div class="tooltip" role="tooltip" data-above={y > 0.5} style={{ '--x': x, '--y': y }}>
      <div class="pair">
        <Item collection={outcome.a} index={a} />
        <Item collection={outcome.b} index={b} />
      </div>
      <p class="small">
        Weight <b>{percent(soft.data[a * soft.cols + b] ?? 0)}</b>
        {matched && ' · hard match'}
      </p>
    </div>
  );
}
