import { useMemo } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import { counted } from '../format.ts';
import { GroupResults } from '../groups/GroupResults.tsx';
import { groupReviewOf } from '../groups/reviewing.ts';
import { Sets } from '../input/Sets.tsx';
import { sameDecisions } from '../review/decisions.ts';
import { GROUPING } from '../run/describe-run.ts';
import { RunBar } from '../run/RunBar.tsx';

export function DuplicatesMode({ engine, project }: ProjectProps) {
  const { grouping } = project;
  const review = groupReviewOf(project);
  const urged = useMemo(
    () => Boolean(review && !sameDecisions(review.decisions, review.grouping.decisions)),
    [review?.decisions, grouping],
  );
  return (
    <>
      <p class="muted">
        Finds the rows, documents or pictures that are the same thing. Several files are read as one list.
      </p>
      <Sets engine={engine} project={project} />
      <RunBar
        engine={engine}
        project={project}
        wording={GROUPING}
        achieved={
          grouping && { seconds: grouping.seconds, what: `Found ${counted(grouping.result.groups.length, 'group')}` }
        }
        urged={urged}
        onStart={engine.solver.start}
      />
      {review && <GroupResults engine={engine} project={project} review={review} urged={urged} />}
    </>
  );
}
