import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Selection } from '../results/entries.ts';
import type { Outcome } from '../run/use-match.ts';
import { arrange, locate, type Order } from './arrangement.ts';
import { CellTooltip } from './CellTooltip.tsx';
import { decadesFor } from './colour-scale.ts';
import { Legend } from './Legend.tsx';
import { OrderSwitch } from './OrderSwitch.tsx';
import { MARK_COLOUR, paint } from './paint.ts';
import { Pyramid } from './pyramid.ts';
import { useZoom } from './use-zoom.ts';
import { type Cell, cellAt } from './view.ts';

export function Heatmap({ outcome, entries, selected, onSelect }: Selection & { outcome: Outcome }) {
  const { soft, pairs } = outcome.result;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [order, setOrder] = useState<Order>('match');
  const [marked, setMarked] = useState(true);
  const [pointer, setPointer] = useState<{ x: number; y: number } | undefined>(undefined);
  const { view, zoomIn, zoomOut, showAll, reveal, onKeyDown } = useZoom(canvas, soft);

  const arrangement = useMemo(() => arrange(entries, order), [entries, order]);
  const pyramid = useMemo(() => new Pyramid(soft, arrangement), [soft, arrangement]);
  const marks = useMemo(
    () => (marked ? pairs.map((pair) => locate(arrangement, pair) as Cell) : []),
    [marked, pairs, arrangement],
  );
  const selectedCell = useMemo(() => selected && locate(arrangement, selected), [selected, arrangement]);

  useEffect(() => selectedCell && reveal(selectedCell), [selectedCell]);

  useLayoutEffect(() => {
    // Gestures can outpace the screen; only the latest view in a frame is painted.
    const frame = requestAnimationFrame(() => {
      if (canvas.current && view.size > 0) paint(canvas.current, view, { pyramid, marks, selected: selectedCell });
    });
    return () => cancelAnimationFrame(frame);
  }, [view, pyramid, marks, selectedCell]);

  function itemsAt(x: number, y: number) {
    const { row, col } = cellAt(view, x, y);
    const a = arrangement.rows.itemAt[row];
    const b = arrangement.cols.itemAt[col];
    return a === undefined || b === undefined ? undefined : { a, b };
  }

  function selectRow({ offsetX, offsetY }: MouseEvent) {
    const items = itemsAt(offsetX, offsetY);
    if (items) onSelect(entries.find(({ a }) => a === items.a));
  }

  const trackPointer = (event: PointerEvent) => setPointer({ x: event.offsetX, y: event.offsetY });
  const hovered = pointer && itemsAt(pointer.x, pointer.y);

  return (
    <section class="card heatmap">
      <div class="bar">
        <h2 class="fill">Soft match</h2>
        <OrderSwitch order={order} onChange={setOrder} />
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
      </div>
      <div class="plot">
        <canvas
          ref={canvas}
          tabIndex={0}
          aria-label="Soft-match heatmap. Plus and minus zoom, the arrow keys pan, and zero shows it all."
          data-zoomed={view.zoom > 1}
          onKeyDown={onKeyDown}
          onClick={selectRow}
          onPointerDown={trackPointer}
          onPointerMove={trackPointer}
          // A finger leaves as soon as it lifts, so its tooltip stays until the focus moves on.
          onPointerLeave={({ pointerType }) => pointerType === 'touch' || setPointer(undefined)}
          onPointerCancel={() => setPointer(undefined)}
          onBlur={() => setPointer(undefined)}
        />
        {hovered && <CellTooltip outcome={outcome} {...hovered} x={pointer.x / view.size} y={pointer.y / view.size} />}
      </div>
      <div class="bar key small">
        <Legend decades={decadesFor(soft)} />
        <label>
          <input type="checkbox" checked={marked} onChange={(event) => setMarked(event.currentTarget.checked)} />
          Hard matches
          <span class="mark" style={{ color: MARK_COLOUR }} />
        </label>
      </div>
      <p class="muted small">Rows are set A, columns set B; brighter is likelier. Scroll or pinch to zoom.</p>
    </section>
  );
}
