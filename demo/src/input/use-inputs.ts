import { useEffect, useRef, useState } from 'preact/hooks';
import { errorMessage } from '../format.ts';
import { loadSample } from '../sample/load-sample.ts';
import type { Sample } from '../sample/types.ts';
import { type Collection, readCollection } from './read-collection.ts';

export type Side = 'a' | 'b';

export interface Slot {
  collection?: Collection;
  reading?: boolean;
  error?: string;
}

interface Inputs {
  a: Slot;
  b: Slot;
  /** Set while both sides hold, or are loading, the sample. */
  fromSample: boolean;
  sample?: Sample;
}

const NO_INPUTS: Inputs = { a: {}, b: {}, fromSample: false };
const LOADING_SAMPLE: Inputs = { a: { reading: true }, b: { reading: true }, fromSample: true };

/** The two sets to match. It opens with the sample; a newer choice always overtakes an older one still being read. */
export function useInputs() {
  const [inputs, setInputs] = useState(LOADING_SAMPLE);
  const reads = useRef(new Map<Side | 'sample', AbortController>()).current;

  function beginRead(key: Side | 'sample'): AbortSignal {
    for (const [other, read] of reads) {
      if (other === key || other === 'sample' || key === 'sample') read.abort();
    }
    const controller = new AbortController();
    reads.set(key, controller);
    return controller.signal;
  }

  async function chooseSample() {
    const signal = beginRead('sample');
    setInputs(LOADING_SAMPLE);
    try {
      const { sample, a, b } = await loadSample(signal);
      if (!signal.aborted) setInputs({ a: { collection: a }, b: { collection: b }, fromSample: true, sample });
    } catch (error) {
      const slot = { error: `The sample could not be loaded. ${errorMessage(error)}` };
      if (!signal.aborted) setInputs({ ...NO_INPUTS, a: slot });
    }
  }

  async function chooseFiles(side: Side, files: File[] | Promise<File[]>) {
    const signal = beginRead(side);
    const update = (change: Slot) => {
      if (signal.aborted) return;
      setInputs((current) => {
        const own = current.fromSample ? NO_INPUTS : current;
        return { ...own, [side]: { collection: own[side].collection, ...change } };
      });
    };
    update({ reading: true });
    try {
      update({ collection: await readCollection(await files, { signal }) });
    } catch (error) {
      update({ error: errorMessage(error) });
    }
  }

  useEffect(() => void chooseSample(), []);

  return { ...inputs, chooseFiles, chooseSample };
}
