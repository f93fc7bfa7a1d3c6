import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';

/** An SVG file that is as readable on a dark page as on a light one. */
export function drawChart(options: Plot.PlotOptions): string {
  const chart = Plot.plot({
    document: parseHTML('<html></html>').document,
    style: { background: 'white', color: 'black', fontSize: '13px' },
    ...options,
  });
  chart.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  return `${chart.outerHTML}\n`;
}
