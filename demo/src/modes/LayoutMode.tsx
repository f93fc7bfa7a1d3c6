import type { DeskProps } from '../engine/bench.ts';
import { counted } from '../format.ts';
import { Sets } from '../input/Sets.tsx';
import { Comparison } from '../layout/Comparison.tsx';
import { PlanForm } from '../layout/PlanForm.tsx';
import type { Plan } from '../layout/plan.ts';
import { ARRANGING } from '../run/describe-run.ts';
import { RunBar } from '../run/RunBar.tsx';
import { choosePlan } from '../workspace/solving.ts';
import { collectionOf, outOfDate } from '../workspace/views.ts';

export function LayoutMode({ bench, desk }: DeskProps) {
  const { plan, placement, inputs } = desk;
  const collection = collectionOf(inputs.slots[0]);
  const choose = (next: Plan) => bench.desk.update(choosePlan(next));
  return (
    <>
      <p class="muted">One set becomes a mosaic, with similar items near each other.</p>
      <Sets bench={bench} desk={desk} />
      <PlanForm plan={plan} onChange={choose} />
      <RunBar
        bench={bench}
        desk={desk}
        wording={ARRANGING}
        achieved={placement && { ...placement, what: `Arranged ${counted(placement.positions.length, 'item')}` }}
        onStart={() =>
          placement && !outOfDate(desk) ? choose({ ...plan, seed: plan.seed + 1 }) : bench.solver.start()
        }
      />
      {collection && placement && (
        <Comparison bench={bench} desk={desk} collection={collection} placement={placement} />
      )}
    </>
  );
}
