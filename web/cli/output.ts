// Where a command's result goes, and in which format.
import { statSync } from 'node:fs';
import { extname } from 'node:path';
import { Option } from 'commander';
import { CksError } from '../common/error.js';
import { printable } from './terminal.js';
import { checkWritable, type Output, print, writeFile } from './write.js';

/** A writer for each extension, without its dot. */
export type Formats<Result> = Record<string, (result: Result) => Output | Promise<Output>>;

export interface OutputFlags {
  output?: string;
  json?: boolean;
}

export interface Destination<Result> {
  format: string;
  /** Makes names safe to show, if they go to a terminal. */
  shown(names: string[]): string[];
  write(result: Result): Promise<void>;
}

const extensionsOf = (formats: object) =>
  Object.keys(formats)
    .map((format) => `.${format}`)
    .join(', ');

export const outputOption = (formats: object): Option =>
  new Option('-o, --output <file>', `write to a file, whose extension picks the format: ${extensionsOf(formats)}`);

/** Call it before the work, so that a mistyped name costs nothing. `inputs` are never overwritten. */
export async function chooseDestination<Result>(
  { output, json }: OutputFlags,
  formats: Formats<Result>,
  inputs: string[],
): Promise<Destination<Result>> {
  const path = output === '-' ? undefined : output;
  const format =
    extname(path ?? '')
      .slice(1)
      .toLowerCase() || (json ? 'json' : 'csv');
  const refuse = (reason: string) => new CksError('invalid-option', `'${path}' ${reason}`);
  if (path === '') throw refuse('is no name for the output. Give the path of a file.');
  if (!Object.hasOwn(formats, format)) throw refuse(`names no format. End it with one of ${extensionsOf(formats)}.`);
  if (json && format !== 'json') throw refuse('is not a .json file. Rename it, or remove --json.');
  if (path) await checkWritable(path);
  if (path && inputs.some((input) => isSameFile(input, path))) throw refuse('is an input. Write to another file.');
  return {
    format,
    shown: (names) => (!path && process.stdout.isTTY ? names.map(printable) : names),
    async write(result) {
      const written = await formats[format](result);
      // Excel garbles text outside ASCII unless the file starts with a byte-order mark.
      const needsMark = path && format === 'csv' && typeof written === 'string' && /[^\0-\x7f]/.test(written);
      await (path ? writeFile(path, needsMark ? `\ufeff${written}` : written) : print(written));
    },
  };
}

function isSameFile(...paths: [string, string]): boolean {
  try {
    const [first, second] = paths.map((path) => statSync(path, { bigint: true }));
    return first.isFile() && first.ino === second.ino && first.dev === second.dev;
  } catch {
    // A new output is no input, and a missing input is refused when it is read.
    return false;
  }
}
