import type { ReadOptions } from 'convex-kernelized-sorting/files';
import type { Pairing } from '../pairing.ts';

export interface SampleFile {
  name: string;
  content: string;
}

export interface Credit {
  text: string;
  url: string;
  licenceName: string;
  licenceText: string;
}

export interface Sample {
  description: string;
  /** Absent for one that is invented here. */
  credit?: Credit;
  reading?: Pick<ReadOptions, 'as' | 'directed'>;
  pairing?: Pairing;
  /** Of translations: the code of each set's language. */
  languages?: { a: string; b: string };
  /** One set of files for each place that the sample's mode has. */
  sets: SampleFile[][];
  /** With two sets: the name of the true partner of each item in the first. */
  answer?: Record<string, string>;
}
