// The options and the reading that every command shares.
import { InvalidArgumentError, Option } from 'commander';
import { isPositiveCount } from '../common/values.js';
import { needsRecords, type ReadOptions, type ReadResult, readSet, type TableSummary } from '../files/index.js';
import type { SideReading } from './reading-flags.js';
import { counted, showProgress, tell, warnOfEach } from './terminal.js';
import { blame, within } from './wording.js';

type Reader = (path: string, options: ReadOptions) => Promise<ReadResult>;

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

export const confidenceOption = (description: string): Option =>
  numberOption('--min-confidence <p>', description, 'from 0 to 1', (p) => p >= 0 && p <= 1);

export const seedOption = (): Option =>
  numberOption('--seed <n>', 'the random seed; default 0', 'an integer', Number.isSafeInteger);

export const threadsOption = (): Option => countOption('--threads <n>', 'the most threads to use');

/** With a `read` of its own, `path` only names the input in messages. */
export const readInput = async (path: string, reading: SideReading, read?: Reader): Promise<ReadResult> =>
  describeInput(path, await readQuietly(path, reading, read));

/** Reads two sets so that their columns can be paired, unless the user has said what a set holds. */
export async function readBoth(paths: string[], readings: SideReading[]): Promise<ReadResult[]> {
  const inputs = [await readQuietly(paths[0], readings[0]), await readQuietly(paths[1], readings[1])];
  const isFixed = readings.map(({ options }) => Boolean(options.as ?? options.column ?? options.split));
  for (const [side, { options, flags }] of readings.entries()) {
    const other = inputs[1 - side];
    if (isFixed[side] || (isFixed[1 - side] && !('records' in other.set)) || !needsRecords(inputs[side], other))
      continue;
    const again = await readQuietly(paths[side], { options: { ...options, as: 'records' }, flags });
    // Only the first reading asks whether the table is a graph.
    inputs[side] = { ...again, warnings: inputs[side].warnings ?? again.warnings };
  }
  return inputs.map((input, side) => describeInput(paths[side], input));
}

function readQuietly(path: string, { options, flags }: SideReading, read: Reader = readSet): Promise<ReadResult> {
  return read(path, { ...options, onProgress: showProgress }).catch((error) => {
    if (error?.code === 'not-found') throw error;
    return blame(path, { flags })(error);
  });
}

function describeInput(path: string, input: ReadResult): ReadResult {
  warnOfEach(
    path,
    input.skipped.map(({ name, message }) => `skipped ${within(path, name)}: ${message}`),
  );
  for (const { message } of input.warnings ?? []) tell(`warning: ${path}: ${within(path, message)}`);
  tell(`${path}: ${counted(input.names.length, 'item')}, read as ${describeKind(input.set)}`);
  if (input.tables?.length === 1) tell(`${path}: ${describeTable(input.tables[0], input.set)}`);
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
