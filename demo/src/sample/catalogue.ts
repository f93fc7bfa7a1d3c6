import type { Mode } from '../workspace/project.ts';
import type { Sample } from './types.ts';

export interface SampleChoice {
  title: string;
  mode: Mode;
  load: () => Promise<{ default: Sample }>;
}

/** A first visit opens with the first of its mode. */
export const SAMPLES: SampleChoice[] = [
  { title: 'English and Chinese pages', mode: 'pairs', load: () => import('virtual:sample/translated-pages') },
  { title: 'Animals and their negatives', mode: 'pairs', load: () => import('virtual:sample/turned-negatives') },
  { title: 'Catalogues', mode: 'pairs', load: () => import('virtual:sample/catalogues') },
  { title: 'Many to one', mode: 'pairs', load: () => import('virtual:sample/offers') },
  { title: 'Country names', mode: 'pairs', load: () => import('virtual:sample/countries') },
  { title: 'Ferry routes', mode: 'pairs', load: () => import('virtual:sample/ferries') },
  { title: 'Club members', mode: 'duplicates', load: () => import('virtual:sample/members') },
  { title: 'A story in French', mode: 'sentences', load: () => import('virtual:sample/story') },
  { title: 'Food cut in half', mode: 'halves', load: () => import('virtual:sample/food') },
  { title: 'Emoji mosaic', mode: 'layout', load: () => import('virtual:sample/mosaic') },
];

/** One of a sample's sets, as files: it takes the same path as a user's own. */
export function sampleFiles({ sets, reading = {} }: Sample, place: number) {
  return { files: (sets[place] ?? []).map(({ name, content }) => new File([content], name)), reading };
}
