import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Mode } from '../workspace/project.ts';
import { SAMPLES, type SampleChoice } from './catalogue.ts';

interface Props {
  mode: Mode;
  /** The title of the sample that is open. */
  shown?: string;
  onChoose: (choice: SampleChoice) => void;
}

export function SampleButtons({ mode, shown, onChoose }: Props) {
  const row = useRef<HTMLDivElement>(null);
  // On a phone the row scrolls, and would start with the samples of another mode.
  useLayoutEffect(() => {
    const buttons = row.current?.querySelectorAll('button');
    const button = buttons?.[SAMPLES.findIndex((choice) => choice.mode === mode)];
    if (row.current && button) row.current.scrollLeft = button.offsetLeft - (buttons[0]?.offsetLeft ?? 0);
  }, [mode]);
  return (
    <fieldset aria-label="Samples">
      <div ref={row} class="bar samples">
        <span class="muted small">Samples</span>
        {SAMPLES.map((choice) => (
          <button
            key={choice.title}
            type="button"
            class="button"
            aria-pressed={choice.title === shown}
            onClick={() => onChoose(choice)}
          >
            {choice.title}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
