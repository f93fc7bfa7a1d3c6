import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import { filesFor } from '../export/files.ts';
import { FileButton } from '../FileButton.tsx';
import { counted } from '../format.ts';
import { wordRefusal } from '../refusals.ts';
import { singlePress } from '../single-press.ts';
import { markOrphans, undo } from '../workspace/reviewing.ts';
import { hasNewDecisions, type Review } from '../workspace/views.ts';
import { DecisionBar } from './DecisionBar.tsx';
import { countDecisions } from './decisions.ts';
import { loadDecisions } from './load-decisions.ts';
import { likelyOrphans } from './orphans.ts';

export function ReviewBar({
  engine,
  project,
  review,
  children,
}: ProjectProps & { review: Review; children?: ComponentChildren }) {
  const { outcome, entries, decisions, solution } = review;
  const { update } = engine.project;
  // An item that was just added is unmatched only because the solver has not seen it.
  const orphans = useMemo(() => (solution.carried ? 0 : likelyOrphans(outcome, entries).length), [outcome, entries]);
  const load = (file: File) =>
    loadDecisions(file, { review, update }).catch((error) => [
      `${file.name} could not be loaded. ${wordRefusal(error)}`,
    ]);

  return (
    <DecisionBar
      engine={engine}
      project={project}
      count={countDecisions(decisions)}
      urged={hasNewDecisions(review)}
      undo={undo}
      files={filesFor(review, project.languages)}
    >
      {(report) => (
        <>
          <FileButton takes="file" onFiles={([file]) => load(file as File).then(report)}>
            Load decisions
          </FileButton>
          {orphans > 0 && (
            <button
              type="button"
              class="button"
              title="Marks the unmatched items, and those of pairs under 50% sure, as having no partner"
              {...singlePress(() => update(markOrphans))}
            >
              Mark {counted(orphans, 'likely orphan')}
            </button>
          )}
          {children}
        </>
      )}
    </DecisionBar>
  );
}
