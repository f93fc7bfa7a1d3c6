import * as Plot from '@observablehq/plot';
import { drawChart } from '../lib/chart.js';
import { GENERAL_METHODS, type Method, type Summary } from './trials.js';

export interface HalvesScore extends Summary {
  method: Method;
  size: number;
}

const PANELS = { mean: 'Mean of the runs', best: 'Best run' } as const;
const LEGEND_LINE_HEIGHT = 22;

/** An SVG file with a panel for the mean and one for the best. */
export function drawHalvesChart(scores: HalvesScore[]): string {
  const points = (['mean', 'best'] as const).flatMap((measure) =>
    scores.map((score) => ({ ...score, panel: PANELS[measure], share: score[measure] / score.size })),
  );
  const place = { fx: 'panel', x: 'size', y: 'share' };
  return drawChart({
    width: 900,
    height: 420,
    marginTop: 44,
    marginRight: 110,
    marginBottom: 44,
    marginLeft: 50,
    fx: { domain: Object.values(PANELS), label: null },
    // The sizes double, so even steps make a logarithmic axis.
    x: { type: 'point', padding: 0.2, label: 'Images' },
    y: { domain: [0, 100], percent: true, grid: true, label: 'Correct pairs (%)' },
    color: { domain: GENERAL_METHODS },
    symbol: { domain: GENERAL_METHODS },
    marks: [
      Plot.line(points, { ...place, stroke: 'method' }),
      Plot.dot(points, { ...place, fill: 'method', stroke: 'method', symbol: 'method', r: 4 }),
      GENERAL_METHODS.map(legendEntry),
    ],
  });
}

/** Plot's own legends are HTML, which cannot stand in an SVG file. */
function legendEntry(method: Method, line: number): Plot.Markish {
  const place = { fx: () => PANELS.best, frameAnchor: 'top-right', dy: line * LEGEND_LINE_HEIGHT } as const;
  return [
    Plot.dot([method], { ...place, dx: 24, fill: Plot.identity, stroke: Plot.identity, symbol: () => method, r: 4 }),
    Plot.text([method], { ...place, dx: 36, textAnchor: 'start', lineAnchor: 'middle' }),
  ];
}
