import type { MatchResult } from 'convex-kernelized-sorting';
import { percent } from '../format.ts';
import type { Sample } from '../sample/types.ts';

export function Verdict({ result, sample }: { result: MatchResult; sample?: Sample }) {
  const warnings = result.report.warnings.filter(({ code }) => code !== 'unreliable');
  return (
    <>
      {sample && <SampleScore pairs={result.pairs} sample={sample} />}
      {!result.reliable && (
        <p class="notice warning" role="alert">
          <b>Do not rely on these pairs.</b> The two sets show no clear correspondence, so the pairs are little better
          than guesses. Matching works best on dozens of items or more, most of which have a partner.
        </p>
      )}
      {warnings.map(({ code, message }) => (
        <p key={code + message} class="notice warning">
          {message}
        </p>
      ))}
    </>
  );
}

function SampleScore({ pairs, sample }: { pairs: MatchResult['pairs']; sample: Sample }) {
  const right = pairs.filter(({ a, b }) => sample.answer[a] === b).length;
  const total = sample.answer.length;
  return (
    <section class="score" aria-label="Sample score">
      <strong>{percent(right / total)}</strong>
      <p>
        <b>
          {sample.title}: {right} of {total} right,
        </b>{' '}
        where guessing gets one. <span class="muted">{sample.description}</span>
      </p>
    </section>
  );
}
