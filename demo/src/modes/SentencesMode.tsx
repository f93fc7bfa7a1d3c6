import { sum } from 'd3-array';
import type { ProjectProps } from '../engine/engine.ts';
import { counted } from '../format.ts';
import { Sets } from '../input/Sets.tsx';
import { ALIGNING } from '../run/describe-run.ts';
import { RunBar } from '../run/RunBar.tsx';
import { hasNewLinks, sentenceReviewOf } from '../sentences/reviewing.ts';
import { SentenceResults } from '../sentences/SentenceResults.tsx';

export function SentencesMode({ engine, project }: ProjectProps) {
  const { alignment } = project;
  const review = sentenceReviewOf(project);
  const urged = Boolean(review && hasNewLinks(review));
  const count = sum(alignment?.texts ?? [], (texts) => texts.links.length);
  return (
    <>
      <p class="muted">
        A text and its translation become a translation memory, sentence by sentence. Give two files, or two folders.
      </p>
      <Sets engine={engine} project={project} />
      <RunBar
        engine={engine}
        project={project}
        wording={ALIGNING}
        achieved={alignment && { seconds: alignment.seconds, what: `Found ${counted(count, 'link')}` }}
        urged={urged}
        onStart={engine.solver.start}
      />
      {review && <SentenceResults engine={engine} project={project} review={review} urged={urged} />}
    </>
  );
}
