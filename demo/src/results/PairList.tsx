import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Outcome } from '../run/use-match.ts';
import { useElementSize } from '../use-element-size.ts';
import type { Selection } from './entries.ts';
import { Pair } from './Pair.tsx';

interface Props extends Selection {
  outcome: Outcome;
  /** The true partner of each item of A, where it is known. */
  answer?: number[];
}

const ROW_HEIGHT = 68;
/** Rows drawn beyond each edge, so that fast scrolling shows no gap. */
const SPARE_ROWS = 8;

const rowId = (position: number) => `pair-${position}`;

/** Only the rows in view exist in the page, so the length of the list costs nothing. */
export function PairList({ outcome, answer, entries, selected, onSelect }: Props) {
  const scroller = useRef<HTMLDivElement>(null);
  const { height } = useElementSize(scroller);
  const [scrollTop, setScrollTop] = useState(0);
  const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
  const end = Math.ceil((scrollTop + height) / ROW_HEIGHT) + SPARE_ROWS;
  const current = selected ? entries.indexOf(selected) : -1;

  useLayoutEffect(() => {
    const list = scroller.current;
    if (!list || current < 0) return;
    const top = current * ROW_HEIGHT;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight));
  }, [current]);

  function moveSelection(event: KeyboardEvent) {
    const page = Math.floor(height / ROW_HEIGHT);
    const last = entries.length - 1;
    const target = {
      ArrowDown: current + 1,
      ArrowUp: current - 1,
      PageDown: current + page,
      PageUp: current - page,
      Home: 0,
      End: last,
    }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    onSelect(entries[Math.max(0, Math.min(last, target))]);
  }

  return (
    <section class="card pair-list">
      <div class="bar">
        <h2 class="fill">Hard matches</h2>
        <p class="muted small">By confidence, surest first</p>
      </div>
      <div
        ref={scroller}
        class="scroller"
        role="listbox"
        aria-label="Hard matches"
        aria-activedescendant={current >= first && current < end ? rowId(current) : undefined}
        tabIndex={0}
        onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
        onKeyDown={moveSelection}
      >
        <div style={{ height: `${entries.length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
          {entries.slice(first, end).map((entry, offset) => (
            // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
            <div
              key={first + offset}
              id={rowId(first + offset)}
              role="option"
              aria-selected={entry === selected}
              aria-posinset={first + offset + 1}
              aria-setsize={entries.length}
              style={{ height: `${ROW_HEIGHT}px` }}
              onClick={() => onSelect(entry === selected ? undefined : entry)}
            >
              <Pair outcome={outcome} entry={entry} answer={answer} />
            </div>
          ))}
        </div>
      </div>
    </section>
  );
}
