import type { Zoom } from './use-zoom.ts';

export function ZoomButtons({ zoom: { zoomIn, zoomOut, showAll } }: { zoom: Zoom }) {
  return (
    <fieldset class="segments" aria-label="Zoom">
      <button type="button" class="button" aria-label="Zoom out" onClick={zoomOut}>
        −
      </button>
      <button type="button" class="button" aria-label="Zoom in" onClick={zoomIn}>
        +
      </button>
      <button type="button" class="button" onClick={showAll}>
        Fit
      </button>
    </fieldset>
  );
}
