import { useMemo, useState } from 'preact/hooks';
import { ExportButtons } from '../export/ExportButtons.tsx';
import { FileButton } from '../FileButton.tsx';
import { counted } from '../format.ts';
import { wordRefusal } from '../refusals.ts';
import { singlePress } from '../single-press.ts';
import { markOrphans, undo } from '../workspace/reviewing.ts';
import { hasNewDecisions, type ReviewProps } from '../workspace/views.ts';
import { countDecisions } from './decisions.ts';
import { loadDecisions } from './load-decisions.ts';
import { likelyOrphans } from './orphans.ts';

const MOST_PROBLEMS_LISTED = 100;

export function ReviewBar({ review, update, canUndo }: ReviewProps & { canUndo: boolean }) {
  const { outcome, entries, decisions, solution } = review;
  const [problems, setProblems] = useState<string[]>([]);
  const count = countDecisions(decisions);
  // An item that was just added is unmatched only because the solver has not seen it.
  const orphans = useMemo(() => (solution.carried ? 0 : likelyOrphans(outcome, entries).length), [outcome, entries]);

  async function load(file: File) {
    try {
      setProblems(await loadDecisions(file, { review, update }));
    } catch (error) {
      setProblems([`${file.name} could not be loaded. ${wordRefusal(error)}`]);
    }
  }

  return (
    <section class="card review-bar" aria-label="Decisions and export">
      <div class="bar spread">
        <div class="bar">
          <button
            type="button"
            class="button"
            aria-keyshortcuts="Control+Z"
            aria-disabled={!canUndo}
            onClick={() => update(undo)}
          >
            Undo
          </button>
          <FileButton takes="file" onFiles={([file]) => load(file as File)}>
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
          <p class="small" aria-live="polite">
            <b>{count === 0 ? 'No decisions yet' : counted(count, 'decision')}</b>
            {hasNewDecisions(review) && <span class="muted"> · Solve again to let the rest adjust</span>}
          </p>
        </div>
        <ExportButtons review={review} onProblems={setProblems} />
      </div>
      {problems.length > 0 && (
        <div class="notice warning small" role="alert">
          <ul>
            {problems.slice(0, MOST_PROBLEMS_LISTED).map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
            {problems.length > MOST_PROBLEMS_LISTED && <li>And {problems.length - MOST_PROBLEMS_LISTED} more.</li>}
          </ul>
        </div>
      )}
    </section>
  );
}
