import type { ScreenProps } from '../engine/engine.ts';
import { areDocuments } from '../export/files.ts';
import { Sets } from '../input/Sets.tsx';
import { UnlikeGraphs } from '../input/UnlikeGraphs.tsx';
import { Matching } from '../Matching.tsx';
import { isPair } from '../results/entries.ts';
import { takePairs } from '../sentences/from-pairs.ts';
import { problemOf, reviewOf } from '../workspace/views.ts';

export function PairsMode({ engine, project, handOver }: ScreenProps) {
  const problem = problemOf(project.inputs);
  const review = reviewOf(project);
  const onward = review && areDocuments(review.outcome) && review.entries.some(isPair) && (
    <button
      type="button"
      class="button"
      title="If the pairs are translations: link their sentences, for a translation memory"
      onClick={() => handOver('sentences', takePairs(project, review))}
    >
      Align their sentences
    </button>
  );
  return (
    <>
      <Sets engine={engine} project={project} />
      {problem && <UnlikeGraphs problem={problem} />}
      <Matching engine={engine} project={project} onward={onward} />
    </>
  );
}
