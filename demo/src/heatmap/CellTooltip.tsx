import { percent } from '../format.ts';
import { Item } from '../items/Item.tsx';
import type { Outcome } from '../run/use-match.ts';

interface Props {
  outcome: Outcome;
  a: number;
  b: number;
  /** The pointer's place, as shares of the map's width and height. */
  x: number;
  y: number;
}

export function CellTooltip({ outcome, a, b, x, y }: Props) {
  const { soft, pairs } = outcome.result;
  const matched = pairs.some((pair) => pair.a === a && pair.b === b);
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
