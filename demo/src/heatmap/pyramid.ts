import type { Matrix } from 'convex-kernelized-sorting';
import { inTimeSlices } from '../time-slices.ts';
import type { Arrangement } from './arrangement.ts';
import { shadeTable } from './colour-scale.ts';

/** The heatmap at one resolution. Each shade is the brightest in a block of rowSpan × colSpan cells. */
export interface Layer {
  rows: number;
  cols: number;
  rowSpan: number;
  colSpan: number;
  shades: Uint8Array;
}

/** From one shade a cell down to a single shade. The maximum, unlike the mean, keeps a lone strong weight visible. */
export type Pyramid = Layer[];

export async function buildPyramid(soft: Matrix, arrangement: Arrangement, signal: AbortSignal): Promise<Pyramid> {
  let layer = await shadeCells(soft, arrangement, signal);
  const layers = [layer];
  while (layer.shades.length > 1) {
    layer = await halveLongerSide(layer, signal);
    layers.push(layer);
  }
  return layers;
}

/** The finest layer that loses nothing when the whole map is drawn this many pixels across. */
export function layerFor(pyramid: Pyramid, pixels: number): Layer {
  return pyramid.find(({ rows, cols }) => Math.max(rows, cols) <= Math.max(1, pixels)) as Layer;
}

async function shadeCells(soft: Matrix, arrangement: Arrangement, signal: AbortSignal): Promise<Layer> {
  const { rows, cols, data } = soft;
  const table = shadeTable();
  const bits = new Uint32Array(data.buffer, data.byteOffset, data.length);
  const shades = new Uint8Array(rows * cols);
  const itemAtColumn = arrangement.cols.itemAt;
  const shadeRow = (row: number) => {
    const item = arrangement.rows.itemAt[row] ?? 0;
    for (let col = 0; col < cols; col++) {
      const weightBits = bits[item * cols + (itemAtColumn[col] ?? 0)] ?? 0;
      shades[row * cols + col] = table[weightBits >>> 16] ?? 0;
    }
  };
  await inTimeSlices(rows, shadeRow, signal);
  return { rows, cols, rowSpan: 1, colSpan: 1, shades };
}

async function halveLongerSide(fine: Layer, signal: AbortSignal): Promise<Layer> {
  const [rowStep, colStep] = fine.rows >= fine.cols ? [2, 1] : [1, 2];
  const rows = Math.ceil(fine.rows / rowStep);
  const cols = Math.ceil(fine.cols / colStep);
  const shades = new Uint8Array(rows * cols);
  const mergeRow = (row: number) => {
    const upper = row * rowStep * fine.cols;
    const lower = (Math.min((row + 1) * rowStep, fine.rows) - 1) * fine.cols;
    for (let col = 0; col < cols; col++) {
      const left = col * colStep;
      const right = Math.min(left + colStep, fine.cols) - 1;
      shades[row * cols + col] = Math.max(fine.shades[upper + left] ?? 0, fine.shades[lower + right] ?? 0);
    }
  };
  await inTimeSlices(rows, mergeRow, signal);
  return { rows, cols, rowSpan: fine.rowSpan * rowStep, colSpan: fine.colSpan * colStep, shades };
}
