import { useMemo } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import { counted, percent } from '../format.ts';
import { wordWarning } from '../refusals.ts';
import { AcceptButton } from '../results/AcceptButton.tsx';
import { SURE } from '../results/entries.ts';
import { Figures } from '../results/Figures.tsx';
import { DecisionBar } from '../review/DecisionBar.tsx';
import type { Slot } from '../workspace/project.ts';
import { groupFiles } from './files.ts';
import { GroupInspector } from './GroupInspector.tsx';
import { GroupList } from './GroupList.tsx';
import {
  acceptableGroups,
  acceptSureGroups,
  GROUP_FILTERS,
  type GroupReview,
  isNearMiss,
  undoInGroups,
} from './reviewing.ts';

export function GroupResults({
  engine,
  project,
  review,
  urged,
}: ProjectProps & { review: GroupReview; urged: boolean }) {
  const { collection, grouping, clusters } = review;
  const { update } = engine.project;
  const [sure = 0, doubtful = 0, decided = 0, near = 0, open = 0] = useMemo(
    () => [
      ...[GROUP_FILTERS.Sure, GROUP_FILTERS.Doubtful, GROUP_FILTERS.Decided, isNearMiss].map(
        (admits) => clusters.filter((cluster) => admits?.(cluster)).length,
      ),
      acceptableGroups(review).length,
    ],
    [clusters],
  );
  const count = collection.names.length;
  return (
    <div class="result" data-result>
      {grouping.result.report.warnings.map((warning) => (
        <p key={warning.code + warning.message} class="notice warning">
          {wordWarning(warning)}
        </p>
      ))}
      <section class="verdict" aria-label="Verdict">
        <Figures
          figures={[
            [sure, 'sure groups'],
            [doubtful, 'doubtful'],
            [count - clusters.length, 'duplicates'],
          ]}
        />
        <p class="story small">
          <b>
            {count === clusters.length
              ? 'No duplicates were found.'
              : `These ${counted(count, 'item')} stand for ${counted(clusters.length, 'thing')}.`}
          </b>{' '}
          A group is sure from {percent(SURE)} up.{' '}
          {near > 0 && `Under “No duplicate”, look at the ${counted(near, 'item')} marked “Near miss”. `}
          <span class="muted">{project.inputs.sample?.description}</span>
        </p>
        <AcceptButton count={open} noun="group" onPress={() => update(acceptSureGroups)} />
      </section>
      <div class="results">
        <div class="panes two">
          <GroupList review={review} listing={project.listing} update={update} />
          <GroupInspector review={review} step={project.past.at(-1)} update={update} />
        </div>
        <DecisionBar
          engine={engine}
          project={project}
          count={decided}
          urged={urged}
          undo={undoInGroups}
          files={groupFiles(review, project.inputs.slots[0] as Slot)}
        />
      </div>
    </div>
  );
}
