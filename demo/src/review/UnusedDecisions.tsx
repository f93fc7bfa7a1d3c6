import { counted } from '../format.ts';
import { METHODS, methodOf } from '../run/settings.ts';
import type { Review } from '../workspace/views.ts';
import { countDecisions, type Decisions } from './decisions.ts';

const ABLE_METHODS = METHODS.flatMap(({ label, takesDecisions }) => (takesDecisions ? `“${label}”` : [])).join(' or ');

/** Says which of `all` the decisions the result's method or pairing has no use for. */
export function UnusedDecisions({ review: { solution, decisions }, all }: { review: Review; all: Decisions }) {
  const method = methodOf(solution.settings);
  const count = countDecisions(decisions);
  const setAside = countDecisions(all) - count;
  return (
    <>
      {!method.takesDecisions && count > 0 && (
        <p class="notice warning" role="alert">
          <b>
            “{method.label}” cannot use your {counted(count, 'decision')}.
          </b>{' '}
          The list and the exports still follow what you decided, but the other pairs do not adjust. For that, choose{' '}
          {ABLE_METHODS} under Options.
        </p>
      )}
      {setAside > 0 && (
        <p class="notice warning" role="alert">
          <b>This pairing sets aside {counted(setAside, 'decision')}</b> that a later one contradicts. To keep them all,
          change “Pairing” back before you decide anything else.
        </p>
      )}
    </>
  );
}
