import type { SparseMatrix } from 'convex-kernelized-sorting';
import type { Arrangement } from './arrangement.ts';
import { shadeTable } from './colour-scale.ts';
import { cellAt, type View } from './view.ts';

/** A plan's entries as they lie on the map, less those too faint to show. Row r's are at offsets[r] up to offsets[r + 1]. */
export interface ShadedPlan {
  rows: number;
  cols: number;
  offsets: Int32Array;
  columns: Int32Array;
  shades: Uint8Array;
}

export function shadePlan(plan: SparseMatrix, arrangement: Arrangement): ShadedPlan {
  const { rows, cols, weights } = plan;
  const table = shadeTable();
  const bits = new Uint32Array(weights.buffer, weights.byteOffset, weights.length);
  const offsets = new Int32Array(rows + 1);
  const columns = new Int32Array(weights.length);
  const shades = new Uint8Array(weights.length);
  let kept = 0;
  for (const [row, item] of arrangement.rows.itemAt.entries()) {
    for (let entry = plan.offsets[item] ?? 0; entry < (plan.offsets[item + 1] ?? 0); entry++) {
      const shade = table[(bits[entry] ?? 0) >>> 16] ?? 0;
      if (shade === 0) continue;
      columns[kept] = arrangement.cols.positionOf[plan.columns[entry] ?? 0] ?? 0;
      shades[kept++] = shade;
    }
    offsets[row + 1] = kept;
  }
  return { rows, cols, offsets, columns, shades };
}

/**
 * The shade of each pixel of a view that is drawn `pixels` across. Where cells share a pixel it takes the brightest:
 * the maximum, unlike the mean, keeps a lone strong weight visible.
 */
export function shadePixels({ rows, offsets, columns, shades }: ShadedPlan, view: View, pixels: number): Uint8Array {
  const picture = new Uint8Array(pixels * pixels);
  const scale = pixels / view.size;
  const xOf = (col: number) => Math.floor((view.left + col * view.cellWidth) * scale);
  const yOf = (row: number) => Math.floor((view.top + row * view.cellHeight) * scale);
  const lastRow = Math.min(rows - 1, cellAt(view, 0, view.size).row);
  for (let row = Math.max(0, cellAt(view, 0, 0).row); row <= lastRow; row++) {
    const top = yOf(row);
    const bottom = Math.min(pixels, Math.max(top + 1, yOf(row + 1)));
    for (let entry = offsets[row] ?? 0; entry < (offsets[row + 1] ?? 0); entry++) {
      const col = columns[entry] ?? 0;
      const shade = shades[entry] ?? 0;
      const left = xOf(col);
      const right = Math.min(pixels, Math.max(left + 1, xOf(col + 1)));
      for (let y = Math.max(0, top); y < bottom; y++) {
        for (let pixel = y * pixels + Math.max(0, left); pixel < y * pixels + right; pixel++) {
          if (shade > (picture[pixel] ?? 0)) picture[pixel] = shade;
        }
      }
    }
  }
  return picture;
}
