import { counted, percent } from '../format.ts';
import type { Outcome } from '../problem.ts';
import { countDecisions } from '../review/decisions.ts';
import type { Solution } from '../run/use-match.ts';
import { Report } from './Report.tsx';

const SURE = 0.9;

/** How far to trust a result, in plain words. */
export function Verdict({ solution, about }: { solution: Solution; about?: string }) {
  const { outcome, method, decisions } = solution;
  const { reliable, pairs, report, unmatchedA, unmatchedB } = outcome.result;
  const warnings = report.warnings.filter(({ code }) => code !== 'unreliable');
  const doubtful = pairs.filter(({ confidence }) => confidence < SURE).length;
  const given = countDecisions(decisions);
  return (
    <>
      {!reliable && (
        <p class="notice warning" role="alert">
          <b>Do not rely on these pairs.</b> The two sets show no clear correspondence, so the pairs may be no better
          than guesses. Matching works best on dozens of items or more, most of which have a partner.
          {method.takesDecisions && ' Pairing a few by hand and solving again can help.'}
        </p>
      )}
      {warnings.map(({ code, message }) => (
        <p key={code + message} class="notice warning">
          {message}
        </p>
      ))}
      <section class="verdict" aria-label="Verdict">
        <dl class="figures">
          <Score outcome={outcome} />
          <Figure value={pairs.length - doubtful} label={`pairs at least ${percent(SURE)} sure`} />
          <Figure value={doubtful} label="worth a look" />
          <Figure value={unmatchedA.length + unmatchedB.length} label="unmatched" />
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

function Score({ outcome: { result, answer } }: { outcome: Outcome }) {
  if (!answer) return null;
  const right = result.pairs.filter(({ a, b }) => answer[a] === b).length;
  // Rounded down, so that 100% means no mistake.
  const share = Math.floor((100 * right) / answer.length);
  return <Figure value={`${share}%`} label={`${right} of ${answer.length} right`} />;
}
