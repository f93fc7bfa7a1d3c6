import type { ProjectProps } from '../engine/engine.ts';
import { counted } from '../format.ts';
import { Sets } from '../input/Sets.tsx';
import { Comparison } from '../layout/Comparison.tsx';
import { PlanForm } from '../layout/PlanForm.tsx';
import type { Plan } from '../layout/plan.ts';
import { ARRANGING } from '../run/describe-run.ts';
import { RunBar } from '../run/RunBar.tsx';
import { choosePlan } from '../workspace/solving.ts';
import { collectionOf, outOfDate } from '../workspace/views.ts';

export function LayoutMode({ engine, project }: ProjectProps) {
  const { plan, placement, inputs } = project;
  const collection = collectionOf(inputs.slots[0]);
  const choose = (next: Plan) => engine.project.update(choosePlan(next));
  return (
    <>
      <p class="muted">One set becomes a mosaic, with similar items near each other.</p>
      <Sets engine={engine} project={project} />
      <PlanForm plan={plan} onChange={choose} />
      <RunBar
        engine={engine}
        project={project}
        wording={ARRANGING}
        achieved={placement && { ...placement, what: `Arranged ${counted(placement.positions.length, 'item')}` }}
        onStart={() =>
          placement && !outOfDate(project) ? choose({ ...plan, seed: plan.seed + 1 }) : engine.solver.start()
        }
      />
      {collection && placement && (
        <Comparison engine={engine} project={project} collection={collection} placement={placement} />
      )}
    </>
  );
}
