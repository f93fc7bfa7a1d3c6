import type { DeskProps } from '../engine/bench.ts';
import { Rejoined } from '../halves/Rejoined.tsx';
import { Sets } from '../input/Sets.tsx';
import { Segments } from '../Segments.tsx';
import { Workbench } from '../Workbench.tsx';
import { chooseCut } from '../workspace/editing.ts';
import { reviewOf } from '../workspace/views.ts';

const CUT_CHOICES = [
  { value: 'vertical', label: 'Left and right' },
  { value: 'horizontal', label: 'Top and bottom' },
] as const;

export function HalvesMode({ bench, desk }: DeskProps) {
  const { cut } = desk.inputs;
  const review = reviewOf(desk);
  return (
    <>
      <div class="bar spread">
        <p class="muted">
          The paper’s puzzle. Each picture is cut in two, one half is shuffled, and the solver puts them back together.
        </p>
        <Segments
          label="Cut"
          choices={CUT_CHOICES}
          value={cut}
          onChange={(next) => bench.desk.update(chooseCut(next))}
        />
      </div>
      <Sets bench={bench} desk={desk} />
      <Workbench bench={bench} desk={desk}>
        {review && <Rejoined problem={review.outcome} entries={review.entries} cut={cut} />}
      </Workbench>
    </>
  );
}
