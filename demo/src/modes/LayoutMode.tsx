import { layout } from 'convex-kernelized-sorting';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted } from '../format.ts';
import { DropZone } from '../input/DropZone.tsx';
import { useSlot } from '../input/use-slot.ts';
import { Comparison } from '../layout/Comparison.tsx';
import { PlanForm } from '../layout/PlanForm.tsx';
import { DEFAULT_PLAN, targetOf } from '../layout/plan.ts';
import { ARRANGING } from '../run/describe-run.ts';
import { RunBar } from '../run/RunBar.tsx';
import { useRun } from '../run/use-run.ts';
import { SampleCredit } from '../sample/SampleCredit.tsx';
import type { ModeProps } from './modes.ts';

export function LayoutMode({ request }: ModeProps) {
  const slot = useSlot();
  const { collection, sample } = slot;
  const [plan, setPlan] = useState(DEFAULT_PLAN);
  const seed = useRef(0);
  const { run, value, start, cancel } = useRun(collection, ({ set, names }, controls) =>
    layout(set, targetOf(plan, names.length), { method: plan.method, seed: seed.current, ...controls }),
  );

  function arrange(newSeed: number) {
    seed.current = newSeed;
    void start();
  }

  useLayoutEffect(() => arrange(0), [collection, plan]);

  useLayoutEffect(() => {
    if (request) slot.loadSample(request.sample, 0);
  }, [request]);

  return (
    <>
      <p class="muted">One set becomes a mosaic, with similar items near each other.</p>
      <DropZone label="Items" slot={slot} onSource={(source) => slot.load(source)} />
      <PlanForm plan={plan} onChange={setPlan} />
      <RunBar
        run={run}
        wording={ARRANGING}
        achieved={`Arranged ${counted(value?.positions.length ?? 0, 'item')}`}
        reading={slot.busy}
        onStart={() => arrange(run.status === 'done' ? seed.current + 1 : seed.current)}
        onCancel={cancel}
      />
      {collection && value && (
        <Comparison collection={collection} positions={value.positions} about={sample?.description} />
      )}
      {sample?.credit && <SampleCredit credit={sample.credit} />}
    </>
  );
}
