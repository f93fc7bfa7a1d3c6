import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { SIDES } from '../problem.ts';
import { Confidence } from '../results/Confidence.tsx';
import type { Transition } from '../workspace/project.ts';
import { isDoubtful } from './lines.ts';
import { moveCursor, type SentenceReview, selectLine } from './reviewing.ts';

/** Lines differ in height, so a long text is drawn a page at a time. */
const PAGE_SIZE = 200;
const LINES_A_SCREEN = 8;
/** In CSS pixels, kept clear above and below the selected line so that its neighbours show. */
const MARGIN = 70;

interface Props {
  review: SentenceReview;
  update: (transition: Transition) => void;
}

/** A text beside its translation, a link to a line. */
export function SentenceTable({ review: { texts, lines, document, at, selected }, update }: Props) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const first = at - (at % PAGE_SIZE);

  useLayoutEffect(() => {
    const [scroller, row] = [list.current, list.current?.querySelector<HTMLElement>('[aria-selected=true]')];
    if (!scroller || !row) return;
    const lowest = row.offsetTop + row.offsetHeight + MARGIN - scroller.clientHeight;
    scroller.scrollTop = Math.min(row.offsetTop - MARGIN, Math.max(scroller.scrollTop, lowest));
  }, [selected]);

  function onKeyDown(event: KeyboardEvent) {
    const steps = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: LINES_A_SCREEN,
      PageUp: -LINES_A_SCREEN,
      Home: -at,
      End: lines.length,
    }[event.key];
    if (steps === undefined) return;
    event.preventDefault();
    update(moveCursor(steps));
  }

  const turnTo = (place: number, label: string) => (
    <button
      type="button"
      class="button"
      aria-disabled={place < 0 || place >= lines.length}
      onClick={() => update(selectLine(document, place))}
    >
      {label}
    </button>
  );

  return (
    <>
      <div
        ref={list}
        class="sentence-table"
        role="listbox"
        aria-label="Sentences"
        aria-activedescendant={`${id}-${at}`}
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        {lines.slice(first, first + PAGE_SIZE).map((line, offset) => (
          // biome-ignore lint/a11y/useFocusableInteractive lint/a11y/useKeyWithClickEvents: the list holds the focus and takes the keys
          <div
            key={first + offset}
            id={`${id}-${first + offset}`}
            role="option"
            aria-selected={line === selected}
            aria-posinset={first + offset + 1}
            aria-setsize={lines.length}
            data-under-review={line === selected || undefined}
            data-doubtful={isDoubtful(line)}
            onClick={() => update(selectLine(document, first + offset))}
          >
            {SIDES.map((side) => (
              <div key={side} class="sentences">
                {line[side].map((place) => (
                  <p key={place} dir="auto">
                    {texts[side][place]}
                  </p>
                ))}
                {line[side].length === 0 && <i class="muted">Not translated</i>}
              </div>
            ))}
            <div>
              <Confidence confidence={line.confidence} status={line.known ? 'confirmed' : 'open'} />
              {isDoubtful(line) && <div class="doubt">Doubtful</div>}
            </div>
          </div>
        ))}
      </div>
      {lines.length > PAGE_SIZE && (
        <div class="bar spread small">
          {turnTo(first - 1, 'Earlier')}
          <span class="muted">
            Link {(at + 1).toLocaleString('en')} of {lines.length.toLocaleString('en')}
          </span>
          {turnTo(first + PAGE_SIZE, 'Later')}
        </div>
      )}
    </>
  );
}
