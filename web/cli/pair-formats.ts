// The formats of `cks match`. A new one is a line in PAIR_FORMATS, which the help and the refusals also list.
import { CksError } from '../common/error.js';
import {
  findFragileCell,
  formatPairs,
  formatTmx,
  formatWorkbook,
  type PairNames,
  type ReadResult,
} from '../files/index.js';
import { checkCells } from '../files/pairs/format.js';
import { isSure, readLanguages } from '../files/pairs/tmx.js';
import type { JoinOptions } from '../files/pairs/types.js';
import type { MatchResult, ObjectSet } from '../index.js';
import type { Formats } from './output.js';
import { counted, tell } from './terminal.js';
import { reword } from './wording.js';

export interface Languages {
  languageA?: string;
  languageB?: string;
}

export interface Matched {
  result: MatchResult;
  names: PairNames;
  sets: { a: ObjectSet; b: ObjectSet };
  /** What a table adds to the names. */
  join: JoinOptions;
  languages: Languages;
}

export const PAIR_FORMATS: Formats<Matched> = {
  csv: ({ result, names, join }) => formatPairs(result, names, join),
  json: ({ result, names }) => formatPairs(result, names, { format: 'json' }),
  xlsx: ({ result, names, join }) => formatWorkbook(result, names, join),
  tmx({ result, names, sets, languages }) {
    const doubtful = result.pairs.filter((pair) => !isSure(pair)).length;
    if (doubtful > 0) tell(`warning: The translation memory leaves out ${counted(doubtful, 'doubtful pair')}.`);
    return formatTmx(result, names, { sets, ...languages });
  },
};

/** A file gets every column. Standard output keeps to its three, unless names such as "line 3" would say nothing. */
export function chooseJoin(a: ReadResult, b: ReadResult, toFile: boolean): JoinOptions {
  const isNumbered = ({ set, names }: ReadResult) =>
    ('documents' in set || 'records' in set) && names.every((name) => /(^|: )(line|paragraph|item) \d+$/.test(name));
  if (!toFile && ![a, b].some(isNumbered)) return {};
  return { sets: { a: a.set, b: b.set }, columns: { a: a.columns, b: b.columns } };
}

/** Nothing in a CSV file can keep a spreadsheet from taking its text for numbers and dates. */
export function warnOfFragileCells({ names, join: { columns } }: Omit<Matched, 'result'>): void {
  const joined = [...(columns?.a ?? []), ...(columns?.b ?? [])].map(({ cells }) => cells);
  warnOfFragileColumns([names.a, names.b, ...joined]);
}

export function warnOfFragileColumns(columns: string[][]): void {
  const cell = columns.map(findFragileCell).find(Boolean);
  if (cell) tell(`warning: A spreadsheet would change cells such as "${cell}". To open it in one, write -o FILE.xlsx.`);
}

/** Refuses before any reading what the format would refuse after the match. */
export function checkLanguages(format: string, languages: Languages): void {
  if (format !== 'tmx' && (languages.languageA ?? languages.languageB) !== undefined) {
    throw new CksError('invalid-option', '--language-a and --language-b are for TMX. Remove them, or add -o FILE.tmx.');
  }
  try {
    readLanguages(languages);
  } catch (error) {
    reword({})(error);
  }
}

/** Refuses before the match what the format would refuse after it. */
export async function checkFormat(
  format: string,
  { names, sets, join, languages }: Omit<Matched, 'result'>,
): Promise<void> {
  if (format === 'xlsx') checkCells(names, join);
  if (format !== 'tmx') return;
  await formatTmx({ pairs: [] }, names, { sets }).catch(reword({}));
  tell('This memory holds whole documents. For sentences, which translation tools need, use cks align.');
  if (!languages.languageA || !languages.languageB) {
    tell('warning: Translation tools need both languages. Add --language-a and --language-b.');
  }
}
