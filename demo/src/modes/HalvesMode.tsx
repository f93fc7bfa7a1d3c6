import type { ProjectProps } from '../engine/engine.ts';
import { Rejoined } from '../halves/Rejoined.tsx';
import { Sets } from '../input/Sets.tsx';
import { Matching } from '../Matching.tsx';
import { Segments } from '../Segments.tsx';
import { chooseCut } from '../workspace/editing.ts';
import { reviewOf } from '../workspace/views.ts';

const CUT_CHOICES = [
  { value: 'vertical', label: 'Left and right' },
  { value: 'horizontal', label: 'Top and bottom' },
] as const;

export function HalvesMode({ engine, project }: ProjectProps) {
  const { cut } = project.inputs;
  const review = reviewOf(project);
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
          onChange={(next) => engine.project.update(chooseCut(next))}
        />
      </div>
      <Sets engine={engine} project={project} />
      <Matching engine={engine} project={project}>
        {review && <Rejoined problem={review.outcome} entries={review.entries} cut={cut} />}
      </Matching>
    </>
  );
}
