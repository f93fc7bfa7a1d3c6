import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted, percent } from '../format.ts';
import { wordWarning } from '../refusals.ts';
import { countDecisions } from '../review/decisions.ts';
import { DEFAULT_METHOD, methodOf } from '../run/settings.ts';
import type { Review } from '../workspace/views.ts';
import { Report } from './Report.tsx';
import { SURE, tally } from './tally.ts';

interface Props {
  review: Review;
  about?: string;
  /** Offered when a method other than the default did badly. */
  remedy: ComponentChildren;
}

/** How far to trust a result, in plain words. The figures follow the user's corrections. */
export function Verdict({ review: { outcome, solution, entries }, about, remedy }: Props) {
  const { reliable, report } = outcome.result;
  const method = methodOf(solution.settings);
  const warnings = report.warnings.filter(({ code }) => code !== 'unreliable');
  const { sure, doubtful, unmatched, right } = useMemo(() => tally(outcome, entries), [outcome, entries]);
  const given = countDecisions(solution.decisions);
  const total = outcome.answer?.count;
  return (
    <>
      {!reliable && (
        <p class="notice warning" role="alert">
          <b>Do not rely on these pairs.</b>{' '}
          {method === DEFAULT_METHOD ? (
            'The two sets show no clear correspondence, so the pairs may be no better than guesses. Matching works ' +
            'best on dozens of items or more, most of which have a partner. Pairing a few by hand and solving again ' +
            'can help.'
          ) : (
            <>
              “{method.label}” found no clear correspondence. It is here for comparison, and “{DEFAULT_METHOD.label}”
              often succeeds where it does not. {remedy}
            </>
          )}
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning.code + warning.message} class="notice warning">
          {wordWarning(warning)}
        </p>
      ))}
      <section class="verdict" aria-label="Verdict">
        <dl class="figures">
          {/* Rounded down, so that 100% means no mistake. */}
          {total ? (
            <Figure value={`${Math.floor((100 * right) / total)}%`} label={`${right} of ${total} right`} />
          ) : null}
          <Figure value={sure} label={`pairs at least ${percent(SURE)} sure`} />
          <Figure value={doubtful} label="worth a look" />
          <Figure value={unmatched} label="unmatched" />
        </dl>
        <div class="story small">
          <p>
            <b>
              {report.hintsUsed
                ? 'Hints were used: what the sets visibly share helped.'
                : `No hints were used: ${method.name === 'length' ? 'length' : 'structure'} alone made this match.`}
            </b>{' '}
            {given > 0 && `It builds on ${counted(given, 'decision')} of yours. `}
            <span class="muted">{about}</span>
          </p>
          <Report report={report} />
        </div>
      </section>
    </>
  );
}

function Figure({ value, label }: { value: number | string; label: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value.toLocaleString('en')}</dd>
    </div>
  );
}
