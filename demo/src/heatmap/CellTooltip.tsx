import { candidates } from 'convex-kernelized-sorting';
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
  const { plan } = outcome.result;
  const weight = candidates({ plan }, { a }, { count: plan.cols }).find((each) => each.b === b)?.weight;
  return (
    <div class="tooltip" role="tooltip" data-above={y > 0.5} style={{ '--x': x, '--y': y }}>
      <div class="pair">
        <Item collection={outcome.a} index={a} />
        <Item collection={outcome.b} index={b} />
      </div>
      <p class="small">
        {weight === undefined ? (
          'Not among the likeliest'
        ) : (
          <>
            Weight <b>{percent(weight)}</b>
          </>
        )}
        {matched && ' · hard match'}
      </p>
    </div>
  );
}
