import { parsePairs } from 'convex-kernelized-sorting/files';
import { useState } from 'preact/hooks';
import { ExportButtons } from '../export/ExportButtons.tsx';
import { FileButton } from '../FileButton.tsx';
import { counted, errorMessage } from '../format.ts';
import { namesOf, type Outcome } from '../problem.ts';
import type { Entry } from '../results/entries.ts';
import { countDecisions, forbid, settle } from './decisions.ts';
import type { Review } from './use-review.ts';

interface Props {
  outcome: Outcome;
  entries: Entry[];
  review: Review;
  stale: boolean;
}

export function ReviewBar({ outcome, entries, review, stale }: Props) {
  const [problems, setProblems] = useState<string[]>([]);
  const count = countDecisions(review.decisions);

  async function load(file: File) {
    try {
      const { pairing } = outcome;
      const { unplaced, ...decisions } = await parsePairs(file, namesOf(outcome), { pairing });
      review.decide((current) => forbid(settle(current, decisions.known, pairing), decisions.forbidden));
      const none = countDecisions(decisions) + unplaced.length === 0;
      setProblems(
        none
          ? [`${file.name} holds no decisions.`]
          : unplaced.map(({ row, message }) => `Not loaded. Row ${row}: ${message}`),
      );
    } catch (error) {
      setProblems([`${file.name} could not be loaded. ${errorMessage(error)}`]);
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
            aria-disabled={!review.canUndo}
            onClick={review.undo}
          >
            Undo
          </button>
          <FileButton takes="file" onFiles={([file]) => load(file as File)}>
            Load decisions
          </FileButton>
          <p class="small" aria-live="polite">
            <b>{count === 0 ? 'No decisions yet' : counted(count, 'decision')}</b>
            {review.unsaved && ', not exported'}
            {stale && <span class="muted"> · Solve again to let the other pairs adjust</span>}
          </p>
        </div>
        <ExportButtons outcome={outcome} entries={entries} review={review} onProblems={setProblems} />
      </div>
      {problems.length > 0 && (
        <div class="notice warning small" role="alert">
          <ul>
            {problems.map((problem, index) => (
              <li key={index}>{problem}</li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}
