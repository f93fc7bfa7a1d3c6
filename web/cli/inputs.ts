// The options and the reading that every command shares.
import { InvalidArgumentError, Option } from 'commander';
import { isPositiveCount } from '../common/values.js';
import { type ReadResult, readSet, type TableSummary } from '../files/index.js';
import type { SideReading } from './reading-flags.js';
import { counted, showProgress, tell } from './terminal.js';
import { blame } from './wording.js';

export function numberOption(
  flags: string,
  description: string,
  expected: string,
  accepts: (value: number) => boolean,
): Option {
  return new Option(flags, description).argParser((text) => {
    if (text.trim() !== '' && accepts(Number(text))) return Number(text);
    throw new InvalidArgumentError(`It must be ${expected}.`);
  });
}

export const countOption = (flags: string, description: string): Option =>
  numberOption(flags, description, 'a positive integer', isPositiveCount);

export const seedOption = (): Option =>
  numberOption('--seed <n>', 'the random seed; default 0', 'an integer', Number.isSafeInteger);

export const threadsOption = (): Option => countOption('--threads <n>', 'the most threads to use');

export async function readInput(path: string, { options, flags }: SideReading): Promise<ReadResult> {
  const input = await readSet(path, { ...options, onProgress: showProgress }).catch((error) => {
    if (error?.code === 'not-found') throw error;
    return blame(path, { flags })(error);
  });
  for (const { name, message } of input.skipped) tell(`warning: ${path}: skipped ${name}: ${message}`);
  for (const { message } of input.warnings ?? []) tell(`warning: ${path}: ${message}`);
  tell(`${path}: ${counted(input.names.length, 'item')}, read as ${describeKind(input.set)}`);
  if (input.tables?.length === 1) tell(`${path}: ${describeTable(input.tables[0], input.set)}`);
  if (input.unusedColumns && !options.as && !options.column && !options.columns) {
    const unused = counted(input.unusedColumns.length, 'column');
    tell(`${path}: ${unused} not used (${input.unusedColumns.join(', ')}); --as records would use them all`);
  }
  return input;
}

const MOST_LISTED = 8;

function describeTable({ sheet, idColumn, columns }: TableSummary, set: ReadResult['set']): string {
  const more = columns.length > MOST_LISTED ? ` and ${columns.length - MOST_LISTED} more` : '';
  const naming = idColumn === null ? 'rows numbered' : `names from ${idColumn}`;
  const used = `using ${columns.slice(0, MOST_LISTED).join(', ')}${more}`;
  // A graph's rows are edges, which have no names.
  return [sheet && `sheet ${sheet}`, !('graph' in set) && naming, used].filter(Boolean).join('; ');
}

function describeKind(set: ReadResult['set']): string {
  if (!('graph' in set)) return Object.keys(set)[0];
  return `${set.graph.directed ? 'a directed' : 'an undirected'} graph of ${counted(set.graph.edges.length, 'edge')}`;
}
