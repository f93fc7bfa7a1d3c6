import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useElementSize } from '../use-element-size.ts';
import { type Cell, cellCentre, type View } from './view.ts';

const FEWEST_CELLS_IN_VIEW = 6;
const ZOOM_STEP = 2;
/** The share of the view that an arrow key moves it by. */
const PAN_STEP = 0.15;

/** Zoom and pan on a square canvas, by mouse, touch and keyboard. */
export function useZoom(canvas: RefObject<HTMLCanvasElement | null>, { rows, cols }: { rows: number; cols: number }) {
  const size = useElementSize(canvas).width;
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<HTMLCanvasElement, unknown>()
        .clickDistance(4)
        .filter(isZoomGesture)
        .on('zoom', (event: D3ZoomEvent<HTMLCanvasElement, unknown>) => setTransform(event.transform)),
    [],
  );
  const target = () => select(canvas.current as HTMLCanvasElement);

  useLayoutEffect(() => {
    behaviour.scaleExtent([1, Math.max(1, Math.max(rows, cols) / FEWEST_CELLS_IN_VIEW)]).translateExtent([
      [0, 0],
      [size, size],
    ]);
    // Moving by nothing pulls the view back inside the new limits.
    target().call(behaviour).call(behaviour.translateBy, 0, 0);
  }, [size, rows, cols]);

  const view = useMemo((): View => {
    const { k, x, y } = transform;
    return { size, zoom: k, left: x, top: y, cellWidth: (size * k) / cols, cellHeight: (size * k) / rows };
  }, [size, transform, rows, cols]);

  const panBy = (x: number, y: number) => behaviour.translateBy(target(), x / view.zoom, y / view.zoom);
  const zoomIn = () => behaviour.scaleBy(target(), ZOOM_STEP);
  const zoomOut = () => behaviour.scaleBy(target(), 1 / ZOOM_STEP);
  const showAll = () => behaviour.transform(target(), zoomIdentity);

  /** Centres a cell, or a row or a column, if it is out of view. */
  function reveal({ row, col }: Partial<Cell>) {
    const [cellX, cellY] = cellCentre(view, { row: row ?? 0, col: col ?? 0 });
    const x = col === undefined ? size / 2 : cellX;
    const y = row === undefined ? size / 2 : cellY;
    if (Math.min(x, y) < 0 || Math.max(x, y) > size) panBy(size / 2 - x, size / 2 - y);
  }

  function onKeyDown(event: KeyboardEvent) {
    const step = size * PAN_STEP;
    const action = {
      ArrowLeft: () => panBy(step, 0),
      ArrowRight: () => panBy(-step, 0),
      ArrowUp: () => panBy(0, step),
      ArrowDown: () => panBy(0, -step),
      '+': zoomIn,
      '=': zoomIn,
      '-': zoomOut,
      '0': showAll,
    }[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  }

  return { view, zoomIn, zoomOut, showAll, reveal, onKeyDown };
}

/** One finger scrolls the page until there is somewhere to pan to. */
function isZoomGesture(this: HTMLCanvasElement, event: MouseEvent | TouchEvent): boolean {
  if ('touches' in event) return event.touches.length > 1 || zoomTransform(this).k > 1;
  return event.button === 0;
}
