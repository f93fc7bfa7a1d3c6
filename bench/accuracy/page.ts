// Brings docs/accuracy.md and its figure up to date.
import { writeFileSync } from 'node:fs';
import * as Plot from '@observablehq/plot';
import { drawChart } from '../lib/chart.js';
import { docsPath, writeSection } from '../lib/docs.js';
import { formatTable } from '../lib/table.js';
import { judgeTargets, type Target } from '../lib/targets.js';
import type { Case } from './case.js';
import { MEASURES, shown } from './measures.js';
import type { Variant } from './row.js';
import { targetsOf } from './tables.js';

const PANELS: Record<Variant, string> = { plain: 'Structure alone', hints: 'With hints', kernel: 'As one kernel' };
const ROW_HEIGHT = 20;

function drawShares(cases: Case[]): string {
  const bars = cases.map(({ row, variant, runs }) => ({
    name: row.name,
    panel: PANELS[variant],
    share: MEASURES.share.of(runs),
    label: `${shown('right', runs)} of ${shown('truePairs', runs)}`,
    trusted: MEASURES.reliable.of(runs) >= 0.5,
  }));
  const names = [...new Set(bars.map(({ name }) => name))];
  const place = { fx: 'panel', y: 'name' };
  return drawChart({
    width: 950,
    height: ROW_HEIGHT * names.length + 70,
    marginLeft: 380,
    marginBottom: 40,
    fx: { domain: Object.values(PANELS), label: null },
    x: { domain: [0, 1], ticks: [0.5], tickFormat: '.0%', label: 'True pairs found', labelAnchor: 'center' },
    y: { domain: names, label: null, tickSize: 0 },
    marks: [
      Plot.frame({ stroke: 'lightgrey' }),
      Plot.barX(bars, { ...place, x: 'share', fill: ({ trusted }) => (trusted ? '#a6cbe8' : '#dddddd') }),
      Plot.text(bars, { ...place, text: 'label', frameAnchor: 'left', dx: 6 }),
    ],
  });
}

export function writePage(cases: Case[], targets: Target[]): void {
  const paired = cases.filter(({ row }) => row.group !== 'unrelated' && !row.continuous);
  writeFileSync(docsPath('accuracy.svg'), drawShares(paired));
  const continuous = cases.filter(({ row, variant }) => row.continuous && variant === 'plain');
  writeSection('accuracy.md', 'targets', formatTable(judgeTargets([...continuous.flatMap(targetsOf), ...targets])));
}
