import type { Credit } from './types.ts';

export function SampleCredit({ credit }: { credit: Credit }) {
  return (
    <div class="muted small">
      <p>
        Sample: <a href={credit.url}>{credit.text}</a>
      </p>
      <details>
        <summary>{credit.licenceName}</summary>
        <pre class="licence">{credit.licenceText}</pre>
      </details>
    </div>
  );
}
