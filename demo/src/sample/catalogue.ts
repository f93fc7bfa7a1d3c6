import type { Source } from '../input/use-slot.ts';
import type { Sample } from './types.ts';

export interface SampleChoice {
  title: string;
  /** The name of the mode that shows it. */
  mode: string;
  load: () => Promise<{ default: Sample }>;
}

/** The page opens with the first. */
export const SAMPLES: [SampleChoice, ...SampleChoice[]] = [
  { title: 'English and Chinese pages', mode: 'pairs', load: () => import('virtual:sample/translated-pages') },
  { title: 'Animals and their negatives', mode: 'pairs', load: () => import('virtual:sample/turned-negatives') },
  { title: 'Catalogues', mode: 'pairs', load: () => import('virtual:sample/catalogues') },
  { title: 'Many to one', mode: 'pairs', load: () => import('virtual:sample/offers') },
  { title: 'Country names', mode: 'pairs', load: () => import('virtual:sample/countries') },
  { title: 'Ferry routes', mode: 'pairs', load: () => import('virtual:sample/ferries') },
  { title: 'Food cut in half', mode: 'halves', load: () => import('virtual:sample/food') },
  { title: 'Emoji mosaic', mode: 'layout', load: () => import('virtual:sample/mosaic') },
];

/** One of a sample's sets, as files: it takes the same path as a user's own. */
export async function sampleSource({ load }: SampleChoice, set: number): Promise<Source> {
  const { default: sample } = await load();
  const files = (sample.sets[set] ?? []).map(({ name, content }) => new File([content], name));
  return { files, reading: sample.reading ?? {}, sample };
}
