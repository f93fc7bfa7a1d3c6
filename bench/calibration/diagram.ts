// The reliability diagram.
import * as Plot from '@observablehq/plot';
import { groups } from 'd3-array';
import { drawChart } from '../lib/chart.js';
import { binsOf } from './measures.js';
import type { Outcome } from './outcome.js';

const COLUMNS = 4;
const PANEL_SIZE = 220;
/** The share right among fewer pairs is mostly noise. */
const FEWEST_IN_BIN = 10;
const TICKS = [0, 0.5, 1];
const REPORTED_PANELS: Record<string, string> = {
  accuracy: 'Accuracy sets',
  cells: 'Accuracy sets',
  jobs: 'Real jobs',
};

/** An SVG file with a panel for each group of reported cases, and for each family that was left out. */
export function drawDiagram(reported: Outcome[], leftOut: Outcome[]): string {
  const panels = [
    ...groups(reported, ({ family }) => REPORTED_PANELS[family] ?? 'Hard cases'),
    ['Left out: all together', leftOut] as const,
    ...groups(leftOut, ({ family }) => `Left out: ${family}`),
  ].map(([title, outcomes], k) => ({ title, outcomes, column: k % COLUMNS, row: Math.floor(k / COLUMNS) }));
  const points = panels.flatMap(({ outcomes, column, row }) =>
    binsOf(outcomes).flatMap((bin) => (bin.count >= FEWEST_IN_BIN ? [{ ...bin, column, row }] : [])),
  );
  const panel = { fx: 'column', fy: 'row' };
  const place = { ...panel, x: 'confidence', y: 'right' };
  return drawChart({
    width: COLUMNS * PANEL_SIZE + 40,
    height: Math.ceil(panels.length / COLUMNS) * PANEL_SIZE + 70,
    marginTop: 36,
    marginBottom: 48,
    marginLeft: 56,
    marginRight: 20,
    fx: { axis: null, padding: 0.16 },
    fy: { axis: null, padding: 0.18 },
    x: { domain: [0, 1], ticks: TICKS, label: 'Confidence', labelAnchor: 'center' },
    y: { domain: [0, 1], ticks: TICKS, label: 'Share of pairs that are right', labelAnchor: 'center' },
    r: { range: [2, 10] },
    marks: [
      Plot.frame({ stroke: 'lightgrey' }),
      Plot.line(TICKS, { x: Plot.identity, y: Plot.identity, stroke: 'grey', strokeDasharray: '3 3' }),
      Plot.line(points, { ...place, stroke: 'steelblue' }),
      Plot.dot(points, { ...place, r: 'count', fill: 'steelblue' }),
      Plot.text(panels, { ...panel, text: 'title', frameAnchor: 'top-left', dy: -20 }),
    ],
  });
}
