import type { MatchReport } from 'convex-kernelized-sorting';

const yesOrNo = (flag: boolean) => (flag ? 'yes' : 'no');

export function Report({ report }: { report: MatchReport }) {
  const lines = [
    ['Method', report.method],
    ['Iterations', report.iterations.toLocaleString('en')],
    ['Converged', yesOrNo(report.converged)],
    ['Hints used', yesOrNo(report.hintsUsed)],
    [
      'Evidence',
      report.evidence.map(({ name, weight }) => `${name} (${weight.toPrecision(2)})`).join(', ') || undefined,
    ],
    ['True pairs, estimated', report.overlap?.toLocaleString('en', { maximumFractionDigits: 0 })],
    ['Threads', String(report.threads)],
    ['Dependence (HSIC)', report.hsic.toPrecision(4)],
    ['Objective', report.objective?.toPrecision(4)],
    ['Most above the optimum', report.gap?.toPrecision(4)],
  ].filter(([, value]) => value !== undefined);
  return (
    <details class="report">
      <summary>Solver’s report</summary>
      <dl>
        {lines.map(([term, value]) => (
          <div key={term}>
            <dt class="muted">{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
