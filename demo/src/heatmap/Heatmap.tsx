import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { download } from '../export/download.ts';
import { leadingSide } from '../pairing.ts';
import { type ItemRef, type Outcome, opposite } from '../problem.ts';
import { type Entry, isPair } from '../results/entries.ts';
import { Segments } from '../Segments.tsx';
import { usePointer } from '../zoom/use-pointer.ts';
import { ZOOM_HINT, ZOOM_KEYS } from '../zoom/use-zoom.ts';
import { ZoomButtons } from '../zoom/ZoomButtons.tsx';
import { AxisNames } from './AxisNames.tsx';
import { arrange, locate, type Order } from './arrangement.ts';
import { CellTooltip } from './CellTooltip.tsx';
import { heatmapPng } from './heatmap-png.ts';
import { Legend } from './Legend.tsx';
import { MARK_COLOUR, paint } from './paint.ts';
import { shadePlan } from './shaded-plan.ts';
import { useView } from './use-view.ts';
import { type Cell, cellAt } from './view.ts';

interface Props {
  outcome: Outcome;
  entries: Entry[];
  selected: Entry | undefined;
  onSelect: (item: ItemRef) => void;
}

const ORDERS = [
  { value: 'match', label: 'By match' },
  { value: 'input', label: 'By input' },
] as const;

export function Heatmap({ outcome, entries, selected, onSelect }: Props) {
  const { plan } = outcome.result;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [order, setOrder] = useState<Order>('match');
  const [marked, setMarked] = useState(true);
  const { pointer, tracking } = usePointer();
  const { view, zoom, reveal } = useView(canvas, plan);
  const arrangement = useMemo(() => arrange(outcome, order), [outcome, order]);
  const shaded = useMemo(() => shadePlan(plan, arrangement), [plan, arrangement]);

  const pairs = useMemo(() => entries.filter(isPair), [entries]);
  const marks = useMemo(
    () => (marked ? pairs.map((pair) => locate(arrangement, pair) as Cell) : []),
    [marked, pairs, arrangement],
  );
  const selectedCell = useMemo(() => selected && locate(arrangement, selected), [selected, arrangement]);

  useEffect(() => selectedCell && reveal(selectedCell), [selectedCell]);

  useLayoutEffect(() => {
    // Gestures can outpace the screen; only the latest view in a frame is painted.
    const frame = requestAnimationFrame(() => {
      if (!canvas.current || view.size === 0) return;
      paint(canvas.current, view, { shaded, marks, selected: selectedCell }, devicePixelRatio);
    });
    return () => cancelAnimationFrame(frame);
  }, [view, shaded, marks, selectedCell]);

  function itemsAt(x: number, y: number) {
    const { row, col } = cellAt(view, x, y);
    const a = arrangement.rows.itemAt[row];
    const b = arrangement.cols.itemAt[col];
    return a === undefined || b === undefined ? undefined : { a, b };
  }

  function selectItem({ offsetX, offsetY }: MouseEvent) {
    const items = itemsAt(offsetX, offsetY);
    const side = leadingSide(outcome.pairing);
    if (items) onSelect({ side, index: items[side], partner: items[opposite(side)], isCandidate: true });
  }

  async function savePng() {
    download('heatmap.png', await heatmapPng({ shaded, marks }));
  }

  const hovered = pointer && itemsAt(pointer.x, pointer.y);

  return (
    <section class="card heatmap">
      <div class="bar">
        <h2 class="fill">Soft match</h2>
        <button type="button" class="button" onClick={savePng}>
          Save PNG
        </button>
      </div>
      <div class="bar spread">
        <Segments label="Order of rows and columns" choices={ORDERS} value={order} onChange={setOrder} />
        <ZoomButtons zoom={zoom} />
      </div>
      <div class="map">
        <AxisNames
          along="cols"
          names={outcome.b.names}
          axis={arrangement.cols}
          start={view.left}
          step={view.cellWidth}
          size={view.size}
        />
        <AxisNames
          along="rows"
          names={outcome.a.names}
          axis={arrangement.rows}
          start={view.top}
          step={view.cellHeight}
          size={view.size}
        />
        <div class="plot">
          <canvas
            ref={canvas}
            tabIndex={0}
            aria-label={`Soft-match heatmap. ${ZOOM_KEYS}`}
            data-zoomed={view.zoom > 1}
            onKeyDown={zoom.onKeyDown}
            onClick={selectItem}
            {...tracking}
          />
          {hovered && (
            <CellTooltip
              outcome={outcome}
              {...hovered}
              matched={pairs.some(({ a, b }) => a === hovered.a && b === hovered.b)}
              x={pointer.x / view.size}
              y={pointer.y / view.size}
            />
          )}
        </div>
      </div>
      <Legend />
      <div class="bar spread key small">
        <p class="muted">A down, B across. {ZOOM_HINT}</p>
        <label>
          <input type="checkbox" checked={marked} onChange={(event) => setMarked(event.currentTarget.checked)} />
          Hard matches
          <span class="mark" style={{ color: MARK_COLOUR }} />
        </label>
      </div>
    </section>
  );
}
