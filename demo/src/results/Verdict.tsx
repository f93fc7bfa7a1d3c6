import { useMemo } from 'preact/hooks';
import { counted, percent } from '../format.ts';
import { countDecisions } from '../review/decisions.ts';
import { methodOf } from '../run/settings.ts';
import { acceptable, acceptSure } from '../workspace/reviewing.ts';
import type { ReviewProps } from '../workspace/views.ts';
import { AcceptButton } from './AcceptButton.tsx';
import { SURE } from './entries.ts';
import { Figures } from './Figures.tsx';
import { Report } from './Report.tsx';
import { tally } from './tally.ts';

/** How far to trust a result, in plain words. The figures follow the user's corrections. */
export function Verdict({ review, update, about }: ReviewProps & { about?: string }) {
  const { outcome, solution, entries } = review;
  const { reliable, report } = outcome.result;
  const { sure, doubtful, unmatched, right } = useMemo(() => tally(outcome, entries), [outcome, entries]);
  const open = useMemo(() => acceptable(review).length, [outcome, entries]);
  const given = countDecisions(solution.decisions);
  const total = outcome.answer?.count;
  // Rounded down, so that 100% means no mistake.
  const score: [string, string][] = total
    ? [[`${Math.floor((100 * right) / total)}%`, `${right} of ${total} right`]]
    : [];
  const basis = methodOf(solution.settings).name === 'length' ? 'length' : 'structure';
  return (
    <section class="verdict" aria-label="Verdict">
      <Figures figures={[...score, [sure, 'sure'], [doubtful, 'doubtful'], [unmatched, 'unmatched']]} />
      <div class="story small">
        <p>
          {reliable && (
            <>
              <b>This result is reliable.</b> A pair is sure from {percent(SURE)} up, and needs no look.{' '}
            </>
          )}
          {report.hintsUsed
            ? `Hints were used: what the sets visibly share ${reliable ? 'helped' : 'was not enough'}. `
            : `No hints were used: ${basis} alone made this match. `}
          {given > 0 && `It builds on ${counted(given, 'decision')} of yours. `}
          <span class="muted">{about}</span>
        </p>
        <Report report={report} />
      </div>
      <AcceptButton count={open} noun="pair" onPress={() => update(acceptSure)} />
    </section>
  );
}
