import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../problem.ts';
import { useElementSize } from '../use-element-size.ts';
import type { Entry } from './entries.ts';
import { Pair } from './Pair.tsx';

interface Props {
  problem: Problem;
  entries: Entry[];
  selected: Entry | undefined;
  onSelect: (entry: Entry) => void;
}

const ROW_HEIGHT = 68;
/** Rows drawn beyond each edge, so that fast scrolling shows no gap. */
const SPARE_ROWS = 8;

/** Only the rows in view exist in the page, so the length of the list costs nothing. */
export function PairList({ problem, entries, selected, onSelect }: Props) {
  const id = useId();
  const rowId = (position: number) => `${id}-${position}`;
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
    const entry = entries[Math.max(0, Math.min(last, target))];
    if (entry) onSelect(entry);
  }

  return (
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
            onClick={() => onSelect(entry)}
          >
            <Pair problem={problem} entry={entry} />
          </div>
        ))}
      </div>
    </div>
  );
}
