import { useLayoutEffect, useMemo } from 'preact/hooks';
import { DropZone } from '../input/DropZone.tsx';
import { UnlikeReadings } from '../input/UnlikeReadings.tsx';
import { type Slot, type Source, useSlot } from '../input/use-slot.ts';
import type { Problem } from '../problem.ts';
import { useReview } from '../review/use-review.ts';
import { Workbench } from '../Workbench.tsx';
import type { ModeProps } from './modes.ts';

export function PairsMode({ request }: ModeProps) {
  const a = useSlot();
  const b = useSlot();
  const problem = useMemo(() => pose(a, b), [a.collection, b.collection]);
  const review = useReview(problem);

  useLayoutEffect(() => {
    if (!request || !review.mayDiscard()) return;
    a.loadSample(request.sample, 0);
    b.loadSample(request.sample, 1);
  }, [request]);

  const loadInto = (slot: Slot) => (source: Source | Promise<Source>) => {
    if (!review.mayDiscard()) return;
    // Half of a sample is no partner for the user's files.
    for (const each of [a, b]) each.clearSample();
    slot.load(source);
  };

  return (
    <>
      <div class="columns">
        <DropZone label="Set A" slot={a} onSource={loadInto(a)} />
        <DropZone label="Set B" slot={b} onSource={loadInto(b)} />
      </div>
      {problem && <UnlikeReadings problem={problem} />}
      <Workbench problem={problem} reading={a.busy || b.busy} review={review} sample={a.sample} />
    </>
  );
}

function pose({ collection: a, sample }: Slot, { collection: b }: Slot): Problem | undefined {
  if (!a || !b) return undefined;
  const partners = sample?.answer;
  return { a, b, answer: partners && a.names.map((name) => b.names.indexOf(partners[name] ?? '')) };
}
