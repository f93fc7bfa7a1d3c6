import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Bench } from './engine/bench.ts';
import { useStore } from './engine/store.ts';
import logo from './logo.svg';
import { useMode } from './modes/address.ts';
import { SCREENS } from './modes/modes.ts';
import { OfflineNote } from './OfflineNote.tsx';
import { Segments } from './Segments.tsx';
import { SAMPLES, type SampleChoice } from './sample/catalogue.ts';
import { SampleCredit } from './sample/SampleCredit.tsx';
import type { Keeper } from './storage/keeper.ts';
import { StorageBar } from './storage/StorageBar.tsx';
import { type Inputs, MODES, type Mode } from './workspace/desk.ts';
import { hasResult, holdsWork } from './workspace/views.ts';

const MODE_CHOICES = MODES.map((mode) => ({ value: mode, label: SCREENS[mode].label }));

export function App({ benches, keeper }: { benches: Record<Mode, Bench>; keeper: Keeper }) {
  const [mode, goTo] = useMode();
  const bench = benches[mode];
  const desk = useStore(bench.desk);
  const { sample } = desk.inputs;
  const { Screen } = SCREENS[mode];

  // The result of a sample that was asked for is brought into view, once.
  const main = useRef<HTMLElement>(null);
  const [awaited, setAwaited] = useState<Inputs | undefined>(undefined);
  const hasArrived = awaited === desk.inputs && hasResult(desk);
  useLayoutEffect(() => {
    if (!hasArrived) return;
    main.current?.querySelector('[data-result]')?.scrollIntoView();
    setAwaited(undefined);
  }, [hasArrived]);

  async function showSample(choice: SampleChoice) {
    const target = benches[choice.mode];
    const question = `Open this sample in place of your sets and decisions under “${SCREENS[choice.mode].label}”?`;
    if (holdsWork(target.desk.get()) && !confirm(question)) return;
    goTo(choice.mode);
    if (await target.showSample(choice)) setAwaited(target.desk.get().inputs);
  }

  return (
    <>
      <header>
        <div class="masthead">
          <img src={logo} alt="" width="44" height="44" />
          <div class="fill">
            <h1>Convex Kernelized Sorting</h1>
            <p class="muted">
              Pair up two sets of documents, records, images, vectors or graph nodes, even with nothing in common to
              compare. Your files never leave this browser.
            </p>
          </div>
        </div>
        <div class="bar spread">
          <div class="modes">
            <Segments label="Mode" choices={MODE_CHOICES} value={mode} onChange={goTo} />
          </div>
          <StorageBar keeper={keeper} />
        </div>
        <fieldset class="bar samples" aria-label="Samples">
          <span class="muted small">Samples</span>
          {SAMPLES.map((choice) => (
            <button
              key={choice.title}
              type="button"
              class="button"
              aria-pressed={choice.title === sample?.title}
              onClick={() => showSample(choice)}
            >
              {choice.title}
            </button>
          ))}
        </fieldset>
      </header>
      <main ref={main}>
        <Screen bench={bench} desk={desk} />
        {sample?.credit && <SampleCredit credit={sample.credit} />}
      </main>
      <footer class="muted small">
        <p>
          The method is from Nemanja Djuric, Mihajlo Grbovic and Slobodan Vucetic, “Convex Kernelized Sorting”, AAAI
          2012.
        </p>
        <OfflineNote />
      </footer>
    </>
  );
}
