import type { ComponentChildren } from 'preact';
import { wordWarning } from '../refusals.ts';
import { DEFAULT_METHOD, inForce, methodOf } from '../run/settings.ts';
import type { Review } from '../workspace/views.ts';
import { shownWarnings } from './shown-warnings.ts';

interface Props {
  review: Review;
  /** Offered under any method but the default. */
  remedy: ComponentChildren;
  onPairAll: () => void;
}

/** The warnings over a result. */
export function Warnings({ review: { outcome, solution }, remedy, onPairAll }: Props) {
  const { reliable, report, pairs, unmatchedA, unmatchedB } = outcome.result;
  const { dropDoubtful } = inForce(solution.settings);
  const method = methodOf(solution.settings);
  const warnings = shownWarnings(report.warnings, dropDoubtful);
  const withholdsGuesses = dropDoubtful && unmatchedA.length > 0 && unmatchedB.length > 0;
  if (method !== DEFAULT_METHOD) {
    // What such a method finds wanting in the sets, the default one may not.
    const own = warnings.filter(({ code }) => reliable || code === 'not-converged');
    return (
      <p class={reliable ? 'notice plain' : 'notice warning'} role={reliable ? undefined : 'alert'}>
        {!reliable && <b>Do not rely on these pairs. </b>}“{method.label}”{' '}
        {!reliable && 'found no clear correspondence. It '}
        is here for comparison, and “{DEFAULT_METHOD.label}” often succeeds where it does not.{' '}
        {own.map(wordWarning).join(' ')} {remedy}
      </p>
    );
  }
  return (
    <>
      {!reliable && (
        <p class="notice warning" role="alert">
          {outcome.answer ? (
            <>
              <b>The solver cannot vouch for these pairs.</b> It found too little to go by, as it often does with few
              items. The score below comes from the true answer, which it never sees.
            </>
          ) : (
            <>
              <b>{pairs.length > 0 ? 'Do not rely on these pairs.' : 'No pair is likely enough to show.'}</b> The two
              sets show no clear correspondence, so any pairs may be no better than guesses. Matching works best on
              dozens of items or more, most of which have a partner. Pairing a few by hand and solving again can help.
            </>
          )}{' '}
          {withholdsGuesses && (
            <button type="button" class="button" onClick={onPairAll}>
              Show the best guesses
            </button>
          )}
        </p>
      )}
      {warnings.map((warning) => (
        <p key={warning.code + warning.message} class="notice warning">
          {wordWarning(warning)}
        </p>
      ))}
    </>
  );
}
