import type { Matrix } from 'convex-kernelized-sorting';
import type { Arrangement } from './arrangement.ts';
import { decadesFor, shadeTable } from './colour-scale.ts';

/** The heatmap at one resolution. Each shade is the brightest in a block of rowSpan × colSpan cells. */
export interface Layer {
  rows: number;
  cols: number;
  rowSpan: number;
  colSpan: number;
  shades: Uint8Array;
}

/** Taking the maximum, not the mean, keeps a lone strong weight visible however far the view zooms out. */
export class Pyramid {
  readonly #finest: Layer;
  readonly #coarser = new Map<Layer, Layer>();

  constructor(soft: Matrix, arrangement: Arrangement) {
    this.#finest = shadeCells(soft, arrangement);
  }

  /** The finest layer that loses nothing when the whole map is drawn this many pixels across. */
  layerFor(pixels: number): Layer {
    let layer = this.#finest;
    while (Math.max(layer.rows, layer.cols) > Math.max(1, pixels)) {
      const coarser = this.#coarser.get(layer) ?? halveLongerSide(layer);
      this.#coarser.set(layer, coarser);
      layer = coarser;
    }
    return layer;
  }
}

function shadeCells(soft: Matrix, arrangement: Arrangement): Layer {
  const { rows, cols, data } = soft;
  const table = shadeTable(decadesFor(soft));
  const bits = new Uint32Array(data.buffer, data.byteOffset, data.length);
  const shades = new Uint8Array(rows * cols);
  const itemAtColumn = arrangement.cols.itemAt;
  for (const [row, item] of arrangement.rows.itemAt.entries()) {
    for (let col = 0; col < cols; col++) {
      const weightBits = bits[item * cols + (itemAtColumn[col] ?? 0)] ?? 0;
      shades[row * cols + col] = table[weightBits >>> 16] ?? 0;
    }
  }
  return { rows, cols, rowSpan: 1, colSpan: 1, shades };
}

function halveLongerSide(fine: Layer): Layer {
  const [rowStep, colStep] = fine.rows >= fine.cols ? [2, 1] : [1, 2];
  const rows = Math.ceil(fine.rows / rowStep);
  const cols = Math.ceil(fine.cols / colStep);
  const shades = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const upper = row * rowStep * fine.cols;
    const lower = (Math.min((row + 1) * rowStep, fine.rows) - 1) * fine.cols;
    for (let col = 0; col < cols; col++) {
      const left = col * colStep;
      const right = Math.min(left + colStep, fine.cols) - 1;
      shades[row * cols + col] = Math.max(fine.shades[upper + left] ?? 0, fine.shades[lower + right] ?? 0);
    }
  }
  return { rows, cols, rowSpan: fine.rowSpan * rowStep, colSpan: fine.colSpan * colStep, shades };
}
