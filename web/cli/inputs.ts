// The options and the reading that every command shares.
import { InvalidArgumentError, Option } from 'commander';
import { CksError } from '../common/error.js';
import { isPositiveCount } from '../common/values.js';
import { type ReadOptions, type ReadResult, readSet } from '../files/index.js';
import { counted, showProgress, tell } from './terminal.js';

const KINDS: ReadOptions['as'][] = ['documents', 'images', 'vectors', 'kernel', 'distances', 'records', 'graph'];

export const kindOption = (flag: string, description: string): Option =>
  new Option(`${flag} <kind>`, description).choices(KINDS as string[]);

export const splitOption = (): Option =>
  new Option('--split <unit>', 'make a document of each line or paragraph').choices(['line', 'paragraph']);

export const columnOption = (): Option => new Option('--column <name>', 'the column or field that holds the text');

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

/** Puts the argument that a refusal concerns in front of its message. */
export function blame(argument: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof CksError ? new CksError(error.code, `${argument}: ${error.message}`) : error;
  };
}

export async function readInput(path: string, options: ReadOptions): Promise<ReadResult> {
  const input = await readSet(path, { ...options, onProgress: showProgress }).catch((error) => {
    if (error?.code === 'not-found') throw error;
    return blame(path)(error);
  });
  for (const { name, message } of input.skipped) tell(`warning: ${path}: skipped ${name}: ${message}`);
  tell(`${path}: ${counted(input.names.length, 'item')}, read as ${describeKind(input.set)}`);
  if (input.unusedColumns && !options.as && !options.column) {
    const unused = counted(input.unusedColumns.length, 'column');
    tell(`${path}: ${unused} not used (${input.unusedColumns.join(', ')}); --as records would use them all`);
  }
  return input;
}

function describeKind(set: ReadResult['set']): string {
  if (!('graph' in set)) return Object.keys(set)[0];
  return `${set.graph.directed ? 'a directed' : 'an undirected'} graph of ${counted(set.graph.edges.length, 'edge')}`;
}
