import type { RefObject } from 'preact';
import { useMemo } from 'preact/hooks';
import { useZoom } from '../zoom/use-zoom.ts';
import { type Cell, cellCentre, type View } from './view.ts';

const FEWEST_CELLS_IN_VIEW = 6;

/** The part of the heatmap that its square canvas shows. */
export function useView(canvas: RefObject<HTMLCanvasElement | null>, { rows, cols }: { rows: number; cols: number }) {
  const zoom = useZoom(canvas, Math.max(rows, cols) / FEWEST_CELLS_IN_VIEW);
  const { width: size, transform, panBy } = zoom;

  const view = useMemo((): View => {
    const { k, x, y } = transform;
    return { size, zoom: k, left: x, top: y, cellWidth: (size * k) / cols, cellHeight: (size * k) / rows };
  }, [size, transform, rows, cols]);

  /** Centres a cell, or a row or a column, if it is out of view. */
  function reveal({ row, col }: Partial<Cell>) {
    const [cellX, cellY] = cellCentre(view, { row: row ?? 0, col: col ?? 0 });
    const x = col === undefined ? size / 2 : cellX;
    const y = row === undefined ? size / 2 : cellY;
    if (Math.min(x, y) < 0 || Math.max(x, y) > size) panBy(size / 2 - x, size / 2 - y);
  }

  return { view, zoom, reveal };
}
