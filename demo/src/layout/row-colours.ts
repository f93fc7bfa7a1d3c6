import type { Matrix } from 'convex-kernelized-sorting';
import { extent, range, sum } from 'd3-array';
import { type RGBColor, rgb } from 'd3-color';

const CHANNELS = 3;

/**
 * Red, green and blue are the sums of a row's three thirds, each stretched over its range in the set.
 * They owe nothing to the layout, so a poor layout looks poor.
 */
export function rowColours({ rows, cols, data }: Matrix): RGBColor[] {
  const [red, green, blue] = range(CHANNELS).map((channel) => {
    const start = (third: number) => Math.ceil((third * cols) / CHANNELS);
    const columns = range(start(channel), start(channel + 1));
    const totals = range(rows).map((row) => sum(columns, (col) => data[row * cols + col]));
    const [least = 0, most = 0] = extent(totals);
    return totals.map((total) => 255 * (most > least ? (total - least) / (most - least) : 0.5));
  });
  return range(rows).map((row) => rgb(red?.[row] ?? 0, green?.[row] ?? 0, blue?.[row] ?? 0));
}
