// How a set's files are read. An encoding or a sheet is chosen for certain files, and leaves the others alone.
import type { ReadOptions } from 'convex-kernelized-sorting/files';

type FileChoices = Pick<ReadOptions, 'encoding' | 'sheet'>;

export interface Reading extends Omit<ReadOptions, 'signal' | 'onProgress' | 'forFile' | keyof FileChoices> {
  /** By a file's name, with or without the folders before it. An archive's name stands for all its files. */
  byFile?: Record<string, FileChoices>;
}

export function choicesFor({ byFile }: Reading, path: string): FileChoices {
  const parts = path.split('/');
  // From the outermost archive inwards, so that the choice for the file itself comes last.
  const names = parts.flatMap((_, end) =>
    parts.slice(0, end + 1).map((_, start) => parts.slice(start, end + 1).join('/')),
  );
  return Object.assign({}, ...names.map((name) => byFile?.[name]));
}

export function chooseFor(reading: Reading, names: string[], choices: FileChoices): Reading {
  const chosen = names.map((name) => [name, { ...reading.byFile?.[name], ...choices }]);
  return { ...reading, byFile: { ...reading.byFile, ...Object.fromEntries(chosen) } };
}

/** The next file of the same name may have been saved in another way. */
export function forgetEncodings(reading: Reading, files: File[]): Reading {
  const isGone = (name: string) => files.some((file) => `/${file.name}`.endsWith(`/${name}`));
  return chooseFor(reading, Object.keys(reading.byFile ?? {}).filter(isGone), { encoding: undefined });
}

export function readOptions(reading: Reading): ReadOptions {
  const { byFile: _, ...options } = reading;
  return { ...options, forFile: (path) => choicesFor(reading, path) };
}

const describeChoices = (choice: keyof FileChoices) => (reading: Reading) =>
  JSON.stringify(
    Object.entries(reading.byFile ?? {}).flatMap(([name, own]) => (own[choice] ? [name, own[choice]] : [])),
  );

/** Equal for readings that choose the same. */
export const sheetsOf = describeChoices('sheet');
export const encodingsOf = describeChoices('encoding');

/** The same columns, where another encoding spells their headings differently. */
export function renameColumns(reading: Reading, was: string[], is: string[]): Reading {
  const rename = (heading: string) => is[was.indexOf(heading)] ?? heading;
  const { idColumn, columns } = reading;
  return { ...reading, idColumn: idColumn && rename(idColumn), columns: columns?.map(rename) };
}
