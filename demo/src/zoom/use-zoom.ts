import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { useElementSize } from '../use-element-size.ts';

const ZOOM_STEP = 2;
/** The most that one turn of a wheel zooms by, as a power of two. */
const WHEEL_STEP = 0.5;
/** The share of the view that an arrow key moves it by. */
const PAN_STEP = 0.15;

export type Zoom = ReturnType<typeof useZoom>;

export const ZOOM_KEYS = 'Plus and minus zoom, the arrow keys pan, and zero shows it all.';

export const ZOOM_HINT = 'Pinch, or hold Ctrl and scroll, to zoom.';

/** Zoom and pan on a canvas, by mouse, touch and keyboard. */
export function useZoom(canvas: RefObject<HTMLCanvasElement | null>, greatestZoom: number) {
  const { width, height } = useElementSize(canvas);
  const [transform, setTransform] = useState(zoomIdentity);
  const behaviour = useMemo(
    () =>
      zoom<HTMLCanvasElement, unknown>()
        .clickDistance(4)
        .filter(isZoomGesture)
        // A notch of a wheel is as much as a whole pinch.
        .wheelDelta(({ deltaY }: WheelEvent) => Math.max(-WHEEL_STEP, Math.min(WHEEL_STEP, -deltaY / 50)))
        .on('zoom', (event: D3ZoomEvent<HTMLCanvasElement, unknown>) => setTransform(event.transform)),
    [],
  );
  const target = () => select(canvas.current as HTMLCanvasElement);

  useLayoutEffect(() => {
    behaviour.scaleExtent([1, Math.max(1, greatestZoom)]).translateExtent([
      [0, 0],
      [width, height],
    ]);
    // Moving by nothing pulls the view back inside the new limits.
    target().call(behaviour).call(behaviour.translateBy, 0, 0);
  }, [width, height, greatestZoom]);

  const panBy = (x: number, y: number) => behaviour.translateBy(target(), x / transform.k, y / transform.k);
  const zoomIn = () => behaviour.scaleBy(target(), ZOOM_STEP);
  const zoomOut = () => behaviour.scaleBy(target(), 1 / ZOOM_STEP);
  const showAll = () => behaviour.transform(target(), zoomIdentity);

  function onKeyDown(event: KeyboardEvent) {
    const step = width * PAN_STEP;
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

  return { width, height, transform, panBy, zoomIn, zoomOut, showAll, onKeyDown };
}

/** A wheel scrolls the page, and so does one finger until there is somewhere to pan to. A pinch comes as Ctrl. */
function isZoomGesture(this: HTMLCanvasElement, event: MouseEvent | TouchEvent): boolean {
  if ('touches' in event) return event.touches.length > 1 || zoomTransform(this).k > 1;
  return event.type === 'wheel' ? event.ctrlKey || event.metaKey : event.button === 0;
}
