import { counted } from '../format.ts';
import { METHODS, type Method } from '../run/settings.ts';
import { countDecisions, type Decisions } from './decisions.ts';

const ABLE_METHODS = METHODS.flatMap(({ label, takesDecisions }) => (takesDecisions ? `“${label}”` : [])).join(' or ');

export function UnusedDecisions({ method, decisions }: { method: Method; decisions: Decisions }) {
  const count = countDecisions(decisions);
  if (method.takesDecisions || count === 0) return null;
  return (
    <p class="notice warning" role="alert">
      <b>
        “{method.label}” cannot use your {counted(count, 'decision')}.
      </b>{' '}
      The list and the exports still follow what you decided, but the other pairs do not adjust. For that, choose{' '}
      {ABLE_METHODS} under Options.
    </p>
  );
}
