import { useRef, useState } from 'preact/hooks';
import { useElementSize } from './use-element-size.ts';

/** Rows drawn beyond each edge, so that fast scrolling shows no gap. */
const SPARE_ROWS = 8;

/** Only the rows in view need exist in the page, so the length of a list costs nothing. */
export function useRowsInView(count: number, rowHeight: number) {
  const ref = useRef<HTMLDivElement>(null);
  const { height } = useElementSize(ref);
  const [scrollTop, setScrollTop] = useState(0);
  // A list that has just become shorter is still scrolled as it was.
  const top = Math.min(scrollTop, Math.max(0, count * rowHeight - height));
  const first = Math.max(0, Math.floor(top / rowHeight) - SPARE_ROWS);
  return {
    first,
    end: Math.ceil((top + height) / rowHeight) + SPARE_ROWS,
    rowsInView: Math.floor(height / rowHeight),
    /** For the element that scrolls. */
    scroller: { ref, onScroll: () => setScrollTop(ref.current?.scrollTop ?? 0) },
    /** For its one child, which holds the rows. */
    spacing: { height: `${count * rowHeight}px`, paddingTop: `${first * rowHeight}px` },
  };
}
