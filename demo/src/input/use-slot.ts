import { type ReadOptions, type ReadResult, readSet } from 'convex-kernelized-sorting/files';
import { useRef, useState } from 'preact/hooks';
import { errorMessage } from '../format.ts';
import { type SampleChoice, sampleSource } from '../sample/catalogue.ts';
import type { Sample } from '../sample/types.ts';

export type Reading = Pick<ReadOptions, 'as' | 'split' | 'column' | 'directed'>;

/** Files, and how to read them. */
export interface Source {
  files: File[];
  reading: Reading;
  sample?: Sample;
}

interface State {
  /** The latest choice, kept even if it failed, so that it can be read again in another way. */
  source?: Source;
  /** The last set that was read well. */
  collection?: ReadResult;
  /** The sample that `collection` came from. */
  sample?: Sample;
  /** From the moment that a sample is asked for, before any of it has arrived. */
  wantsSample?: boolean;
  /** Present while reading. */
  fraction?: number;
  error?: string;
}

export type Slot = ReturnType<typeof useSlot>;

/** The place for one set. A newer choice overtakes an older one that is still being read. */
export function useSlot() {
  const [state, setState] = useState<State>({});
  const controller = useRef<AbortController | undefined>(undefined);

  async function load(pending: Source | Promise<Source>, wantsSample = false) {
    controller.current?.abort();
    controller.current = new AbortController();
    const { signal } = controller.current;
    const update = (change: State) => signal.aborted || setState((current) => ({ ...current, ...change }));
    update({ fraction: 0, error: undefined, wantsSample });
    try {
      const source = await pending;
      update({ source });
      const collection = await readSet(source.files, {
        ...source.reading,
        signal,
        onProgress: ({ fraction }) => update({ fraction }),
      });
      update({ collection, sample: source.sample, fraction: undefined });
    } catch (error) {
      update({ error: errorMessage(error), fraction: undefined });
    }
  }

  function stop() {
    controller.current?.abort();
    setState((current) => ({ ...current, fraction: undefined }));
  }

  function loadSample(choice: SampleChoice, set: number) {
    setState({});
    load(sampleSource(choice, set), true);
  }

  function clearSample() {
    if (!state.wantsSample) return;
    controller.current?.abort();
    setState({});
  }

  return { ...state, busy: state.fraction !== undefined, load, stop, loadSample, clearSample };
}
