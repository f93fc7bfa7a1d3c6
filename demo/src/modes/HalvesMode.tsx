import { useLayoutEffect, useMemo } from 'preact/hooks';
import { cutInHalves } from '../halves/cut.ts';
import { Rejoined } from '../halves/Rejoined.tsx';
import { DropZone } from '../input/DropZone.tsx';
import { useSlot } from '../input/use-slot.ts';
import { useReview } from '../review/use-review.ts';
import { Workbench } from '../Workbench.tsx';
import type { ModeProps } from './modes.ts';

export function HalvesMode({ request }: ModeProps) {
  const slot = useSlot();
  const { collection } = slot;
  const problem = useMemo(
    () => (collection && 'images' in collection.set ? cutInHalves(collection.set.images, collection.names) : undefined),
    [collection],
  );
  const review = useReview(problem);

  useLayoutEffect(() => {
    if (request && review.mayDiscard()) slot.loadSample(request.sample, 0);
  }, [request]);

  return (
    <>
      <p class="muted">
        The paper’s puzzle. Each picture is cut down the middle, the right halves are shuffled, and the solver puts them
        back together.
      </p>
      <DropZone
        label="Pictures"
        imagesOnly
        slot={slot}
        onSource={(source) => review.mayDiscard() && slot.load(source)}
      />
      <Workbench problem={problem} reading={slot.busy} review={review} sample={slot.sample} Overview={Rejoined} />
    </>
  );
}
