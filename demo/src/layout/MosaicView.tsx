import { useLayoutEffect, useRef } from 'preact/hooks';
import { canvasContext } from '../canvas-context.ts';
import { Item } from '../items/Item.tsx';
import type { Collection } from '../problem.ts';
import { usePointer } from '../zoom/use-pointer.ts';
import { useZoom, ZOOM_KEYS } from '../zoom/use-zoom.ts';
import { ZoomButtons } from '../zoom/ZoomButtons.tsx';
import type { Mosaic } from './mosaic.ts';
import { paint } from './paint.ts';
import type { Tile } from './tiles.ts';

interface Props {
  title: string;
  caption: string;
  collection: Collection;
  tiles: Tile[];
  mosaic: Mosaic;
}

const FEWEST_CELLS_IN_VIEW = 3;

export function MosaicView({ title, caption, collection, tiles, mosaic }: Props) {
  const { rows, cols, cells } = mosaic;
  const canvas = useRef<HTMLCanvasElement>(null);
  const zoom = useZoom(canvas, Math.max(rows, cols) / FEWEST_CELLS_IN_VIEW);
  const { pointer, tracking } = usePointer();

  const { width, height, transform } = zoom;
  const fitted = Math.min(width / cols, height / rows);
  const [left, top] = transform.apply([(width - cols * fitted) / 2, (height - rows * fitted) / 2]);
  const cell = fitted * transform.k;

  useLayoutEffect(() => void zoom.showAll(), [rows, cols, tiles]);

  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      if (!canvas.current || cell === 0) return;
      const ratio = devicePixelRatio;
      // Setting the size also clears the canvas.
      Object.assign(canvas.current, { width: Math.round(width * ratio), height: Math.round(height * ratio) });
      paint(canvasContext(canvas.current), mosaic, tiles, { left: left * ratio, top: top * ratio, cell: cell * ratio });
    });
    return () => cancelAnimationFrame(frame);
  }, [mosaic, tiles, width, height, left, top, cell]);

  const itemAt = ({ x, y }: { x: number; y: number }) =>
    cells.findIndex(([col, row]) => col === Math.floor((x - left) / cell) && row === Math.floor((y - top) / cell));
  const hovered = pointer ? itemAt(pointer) : -1;

  return (
    <section class="card mosaic" aria-label={title}>
      <div class="bar">
        <h2>{title}</h2>
        <p class="muted small fill">{caption}</p>
        <ZoomButtons zoom={zoom} />
      </div>
      <div class="plot" style={{ '--shape': cols / rows }}>
        <canvas
          ref={canvas}
          tabIndex={0}
          aria-label={`Mosaic of ${rows} by ${cols} cells. ${ZOOM_KEYS}`}
          data-zoomed={transform.k > 1}
          onKeyDown={zoom.onKeyDown}
          {...tracking}
        />
        {pointer && hovered >= 0 && (
          <div
            class="tooltip"
            role="tooltip"
            data-above={pointer.y > height / 2}
            style={{ '--x': pointer.x / width, '--y': pointer.y / height }}
          >
            <Item collection={collection} index={hovered} />
          </div>
        )}
      </div>
    </section>
  );
}
