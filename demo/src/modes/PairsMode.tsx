import type { DeskProps } from '../engine/bench.ts';
import { Sets } from '../input/Sets.tsx';
import { UnlikeReadings } from '../input/UnlikeReadings.tsx';
import { Workbench } from '../Workbench.tsx';
import { problemOf } from '../workspace/views.ts';

export function PairsMode(props: DeskProps) {
  const problem = problemOf(props.desk.inputs);
  return (
    <>
      <Sets {...props} />
      {problem && <UnlikeReadings problem={problem} />}
      <Workbench {...props} />
    </>
  );
}
