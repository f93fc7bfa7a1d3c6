// The formats of `cks match`. A new one is a line in PAIR_FORMATS, which the help and the refusals also list.
import { CksError } from '../common/error.js';
import { formatPairs, formatTmx, formatWorkbook, type PairNames } from '../files/index.js';
import type { MatchResult, ObjectSet } from '../index.js';
import type { Formats } from './output.js';
import { tell } from './terminal.js';
import { reword } from './wording.js';

export interface Languages {
  languageA?: string;
  languageB?: string;
}

export interface Matched {
  result: MatchResult;
  names: PairNames;
  sets: { a: ObjectSet; b: ObjectSet };
  languages: Languages;
  /** Standard output keeps its three columns, whatever the sets hold. */
  toFile: boolean;
}

export const PAIR_FORMATS: Formats<Matched> = {
  csv: ({ result, names, sets, toFile }) => formatPairs(result, names, { sets: toFile ? sets : undefined }),
  json: ({ result, names }) => formatPairs(result, names, { format: 'json' }),
  xlsx: ({ result, names, sets }) => formatWorkbook(result, names, { sets }),
  tmx: ({ result, names, sets, languages }) => formatTmx(result, names, { sets, ...languages }),
};

/** Refuses before the match what the format would refuse after it. */
export async function checkFormat(format: string, { names, sets, languages }: Omit<Matched, 'result'>): Promise<void> {
  const given = [languages.languageA, languages.languageB].filter((code) => code !== undefined);
  if (format !== 'tmx' && given.length > 0) {
    throw new CksError('invalid-option', '--language-a and --language-b are for TMX. Remove them, or add -o FILE.tmx.');
  }
  if (format === 'xlsx') await formatWorkbook({ pairs: [] }, names, { sets });
  if (format !== 'tmx') return;
  await formatTmx({ pairs: [] }, names, { sets, ...languages }).catch(reword({}));
  if (given.length < 2) tell('warning: Translation tools need both languages. Add --language-a and --language-b.');
}
