import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect } from 'preact/hooks';
import { useRowsInView } from '../use-rows-in-view.ts';

const ROW_HEIGHT = 68;

interface Props<Line> {
  label: string;
  listed: Line[];
  selected: Line;
  onMove: (lines: number) => void;
  onSelect: (line: Line) => void;
  children: (line: Line) => ComponentChildren;
}

/** The pairs, or the groups, under review. */
export function LineList<Line>({ label, listed, selected, onMove, onSelect, children }: Props<Line>) {
  const id = useId();
  const rowId = (position: number) => `${id}-${position}`;
  const { first, end, rowsInView, scroller, spacing } = useRowsInView(listed.length, ROW_HEIGHT);
  const current = listed.indexOf(selected);

  useLayoutEffect(() => {
    const list = scroller.ref.current;
    if (!list || current < 0) return;
    const top = current * ROW_HEIGHT;
    list.scrollTop = Math.min(top, Math.max(list.scrollTop, top + ROW_HEIGHT - list.clientHeight));
  }, [current]);

  function onKeyDown(event: KeyboardEvent) {
    const lines = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: rowsInView,
      PageUp: -rowsInView,
      Home: -listed.length,
      End: listed.length,
    }[event.key];
    if (lines === undefined) return;
    event.preventDefault();
    onMove(lines);
  }

  return (
    <div
      {...scroller}
      class="scroller"
      role="listbox"
      aria-label={label}
      aria-activedescendant={current >= first && current < end ? rowId(current) : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <div style={spacing}>
        {listed.slice(first, end).map((line, offset) => (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
          <div
            key={first + offset}
            id={rowId(first + offset)}
            role="option"
            aria-selected={line === selected}
            data-under-review={line === selected || undefined}
            aria-posinset={first + offset + 1}
            aria-setsize={listed.length}
            style={{ height: `${ROW_HEIGHT}px` }}
            onClick={() => onSelect(line)}
          >
            {children(line)}
          </div>
        ))}
      </div>
    </div>
  );
}
