// A project, joined to the slow work that is done for it: reading and solving.
import { type SampleChoice, sampleFiles } from '../sample/catalogue.ts';
import { closeSample, type Loaded, openSample } from '../workspace/editing.ts';
import type { Mode, Project, Transition } from '../workspace/project.ts';
import { createReader, type Reader } from './reader.ts';
import { createSolver } from './solver.ts';
import { createStore } from './store.ts';

export type Engine = ReturnType<typeof createEngine>;

export function createEngine(initial: Project) {
  const project = createStore(initial);
  const solver = createSolver(project);
  const readers = initial.inputs.slots.map((_, place) => createReader(project, place));
  const solving = createStore(solver.run.get().status === 'running');
  solver.run.subscribe(({ status }) => solving.update(() => status === 'running'));
  const reading = createStore(false);
  const isReading = () => readers.some(({ state }) => state.get().fraction !== undefined);
  for (const { state } of readers) state.subscribe(() => reading.update(isReading));
  let awaitedSample: object | undefined;

  function stopReading() {
    awaitedSample = undefined;
    for (const reader of readers) reader.stop();
  }

  return {
    project,
    solver,
    readers,
    reading,
    solving,
    stopReading,
    /** Resolves to whether the sample was opened. Its sets come in together or not at all. */
    async showSample({ title, load }: SampleChoice): Promise<boolean> {
      stopReading();
      const loading = load().then((module) => module.default);
      awaitedSample = loading;
      const loaded = await Promise.all(
        readers.map((reader, place) => reader.prepare(loading.then((sample) => sampleFiles(sample, place)))),
      );
      if (awaitedSample !== loading) return false;
      awaitedSample = undefined;
      if (!loaded.every(Boolean)) return false;
      const { sets: _, ...sample } = await loading;
      project.update(openSample({ ...sample, title }, loaded as Loaded[]));
      return true;
    },
    /** The reader for the user's own files, with any sample out of their way. */
    ownReader(place: number): Reader {
      if (awaitedSample) stopReading();
      project.update(closeSample);
      return readers[place] as Reader;
    },
  };
}

/** What a screen is drawn from, and the means to change it. */
export interface ProjectProps {
  engine: Engine;
  project: Project;
}

export interface ScreenProps extends ProjectProps {
  /** Changes another mode's project, and goes there. */
  handOver: (mode: Mode, transition: Transition) => void;
}
