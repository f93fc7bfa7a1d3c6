import type { ProjectProps } from '../engine/engine.ts';
import { Sets } from '../input/Sets.tsx';
import { UnlikeGraphs } from '../input/UnlikeGraphs.tsx';
import { Matching } from '../Matching.tsx';
import { problemOf } from '../workspace/views.ts';

export function PairsMode(props: ProjectProps) {
  const problem = problemOf(props.project.inputs);
  return (
    <>
      <Sets {...props} />
      {problem && <UnlikeGraphs problem={problem} />}
      <Matching {...props} />
    </>
  );
}
