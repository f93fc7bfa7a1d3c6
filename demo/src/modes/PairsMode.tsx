import type { ProjectProps } from '../engine/engine.ts';
import { Sets } from '../input/Sets.tsx';
import { UnlikeReadings } from '../input/UnlikeReadings.tsx';
import { Matching } from '../Matching.tsx';
import { problemOf } from '../workspace/views.ts';

export function PairsMode(props: ProjectProps) {
  const problem = problemOf(props.project.inputs);
  return (
    <>
      <Sets {...props} />
      {problem && <UnlikeReadings problem={problem} />}
      <Matching {...props} />
    </>
  );
}
