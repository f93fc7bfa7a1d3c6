import { type Collection, readCollection } from '../input/read-collection.ts';
import type { Sample, SampleFile } from './types.ts';

export interface LoadedSample {
  sample: Sample;
  a: Collection;
  b: Collection;
}

/** The sample takes the same path as a user's files. */
export async function loadSample(signal: AbortSignal): Promise<LoadedSample> {
  const { default: sample } = await import('virtual:sample/food-halves');
  const read = (files: SampleFile[]) =>
    readCollection(
      files.map(({ name, type, content }) => new File([content], name, { type })),
      { signal },
    );
  const [a, b] = await Promise.all([read(sample.a), read(sample.b)]);
  return { sample, a, b };
}
