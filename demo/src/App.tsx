import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Engine } from './engine/engine.ts';
import { useStore } from './engine/store.ts';
import logo from './logo.svg';
import { useMode } from './modes/address.ts';
import { SCREENS } from './modes/modes.ts';
import { OfflineNote } from './OfflineNote.tsx';
import { Segments } from './Segments.tsx';
import type { SampleChoice } from './sample/catalogue.ts';
import { SampleButtons } from './sample/SampleButtons.tsx';
import { SampleCredit } from './sample/SampleCredit.tsx';
import type { Autosave } from './storage/autosave.ts';
import { StorageBar } from './storage/StorageBar.tsx';
import { type Inputs, MODES, type Mode, type Transition } from './workspace/project.ts';
import { hasResult, holdsWork } from './workspace/views.ts';

const MODE_CHOICES = MODES.map((mode) => ({ value: mode, label: SCREENS[mode].label }));

export function App({ engines, autosave }: { engines: Record<Mode, Engine>; autosave: Autosave }) {
  const [mode, goTo] = useMode();
  const engine = engines[mode];
  const project = useStore(engine.project);
  const { sample } = project.inputs;
  const { Screen } = SCREENS[mode];

  // The result of a sample that was asked for is brought into view, once.
  const main = useRef<HTMLElement>(null);
  const [awaited, setAwaited] = useState<Inputs | undefined>(undefined);
  const hasArrived = awaited === project.inputs && hasResult(project);
  useLayoutEffect(() => {
    if (!hasArrived) return;
    main.current?.querySelector('[data-result]')?.scrollIntoView();
    setAwaited(undefined);
  }, [hasArrived]);

  async function showSample(choice: SampleChoice) {
    const target = engines[choice.mode];
    const question = `Open this sample in place of your sets and decisions under “${SCREENS[choice.mode].label}”?`;
    if (holdsWork(target.project.get()) && !confirm(question)) return;
    goTo(choice.mode);
    if (await target.showSample(choice)) setAwaited(target.project.get().inputs);
  }

  function handOver(next: Mode, transition: Transition) {
    const target = engines[next];
    target.stopReading();
    target.project.update(transition);
    goTo(next);
    setAwaited(target.project.get().inputs);
  }

  return (
    <>
      <header>
        <div class="masthead">
          <img src={logo} alt="" width="44" height="44" />
          <div class="fill">
            <h1>Convex Kernelized Sorting</h1>
            <p class="muted">
              Pair up two sets of records, documents, images, vectors or graph nodes, find duplicates, or align
              translations. Your files never leave this browser.
            </p>
          </div>
        </div>
        <div class="bar spread">
          <div class="modes">
            <Segments label="Mode" choices={MODE_CHOICES} value={mode} onChange={goTo} />
          </div>
          <StorageBar autosave={autosave} />
        </div>
        <SampleButtons mode={mode} shown={sample?.title} onChoose={showSample} />
      </header>
      <main ref={main}>
        <Screen engine={engine} project={project} handOver={handOver} />
        {sample?.credit && <SampleCredit credit={sample.credit} />}
      </main>
      <footer class="muted small">
        <p>
          The method is from Nemanja Djuric, Mihajlo Grbovic and Slobodan Vucetic, “Convex Kernelized Sorting”, AAAI
          2012. <a href="third-party-licences.txt">Licences</a>
        </p>
        <OfflineNote />
      </footer>
    </>
  );
}
