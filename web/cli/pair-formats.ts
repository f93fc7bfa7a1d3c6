// The formats of `cks match`. A new one is a line in PAIR_FORMATS, which the help and the refusals also list.
import { formatPairs, type PairNames } from '../files/index.js';
import type { MatchResult, ObjectSet } from '../index.js';
import type { Formats } from './output.js';

export interface Matched {
  result: MatchResult;
  names: PairNames;
  sets: { a: ObjectSet; b: ObjectSet };
}

export const PAIR_FORMATS: Formats<Matched> = {
  csv: ({ result, names }) => formatPairs(result, names, { format: 'csv' }),
  json: ({ result, names }) => formatPairs(result, names, { format: 'json' }),
};
