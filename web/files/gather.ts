// From paths, Files and archives to one ordered list of named sources.
import { listPath } from '#file-platform';
import { checkLimit } from '../common/limits.js';
import { mustBe } from '../common/values.js';
import { listArchive } from './common/archive.js';
import { formatOf, hidden, isLitter } from './common/formats.js';
import { FILE_LIMITS } from './common/limits.js';
import { compareNames, sharedFolder } from './common/names.js';
import { describeFailure } from './common/problems.js';
import type { Pace } from './common/source.js';
import { type Found, isSource, type Source, type StoredFile } from './common/source.js';
import type { Skipped } from './common/types.js';

export async function gather(source: unknown, pace: Pace): Promise<{ sources: Source[]; skipped: Skipped[] }> {
  const found: Found[] = [];
  for (const input of listInputs(source)) {
    for await (const file of typeof input === 'string' ? listPath(input) : [fromFile(input)]) {
      await pace();
      if (isLitter(file.name)) continue;
      for (const each of 'blob' in file && formatOf(file.name) === 'zip' ? await unpack(file) : [file])
        found.push(each);
      checkLimit('The set', found.length, 'files or more', FILE_LIMITS.files, 'Split it into smaller sets.');
    }
  }
  return nameAndOrder(found);
}

const isFile = (value: unknown): value is File =>
  typeof (value as File)?.name === 'string' && typeof (value as File).arrayBuffer === 'function';

function listInputs(source: unknown): (string | File)[] {
  if (typeof source === 'string') return [source];
  if (!(Symbol.iterator in Object(source))) {
    throw mustBe('invalid-input', 'source', 'a path, or a list of paths or Files', source);
  }
  return Array.from(source as Iterable<unknown>, (input, index) => {
    if (typeof input === 'string' || isFile(input)) return input;
    throw mustBe('invalid-input', `source[${index}]`, 'a path or a File', input);
  });
}

function fromFile(file: File): StoredFile {
  return {
    name: file.webkitRelativePath || file.name || 'unnamed',
    size: file.size,
    bytes: async () => new Uint8Array(await file.arrayBuffer()),
    blob: async () => file,
  };
}

async function unpack(archive: StoredFile): Promise<Found[]> {
  try {
    const entries = (await listArchive(await archive.blob())).filter(({ name }) => !isLitter(name));
    if (entries.length === 0) return [{ name: archive.name, code: 'empty', message: 'It holds no files.' }];
    return entries.map((entry) => ({ ...entry, name: `${archive.name}/${entry.name}` }));
  } catch (error) {
    return [describeFailure(archive.name, error)];
  }
}

/** Dropping the shared folder gives a file one name, whether it came by path, by picker or in an archive. */
function nameAndOrder(found: Found[]): { sources: Source[]; skipped: Skipped[] } {
  const root = sharedFolder(found.map(({ name }) => name));
  const sources: Source[] = [];
  const skipped: Skipped[] = [];
  const hiddenNames = new Set<string>();
  for (const each of found.sort((first, second) => compareNames(first.name, second.name))) {
    const name = each.name.slice(root.length);
    const hiddenPart = /^(.*?\/)??\.[^./][^/]*/.exec(name)?.[0];
    if (hiddenPart) hiddenNames.add(hiddenPart);
    else if (isSource(each)) sources.push({ ...each, name });
    else skipped.push({ ...each, name });
  }
  // A stray file beside the one folder that was read must not lengthen every name.
  const folder = sharedFolder(sources.map(({ name }) => name));
  return {
    sources: sources.map((source) => ({ ...source, name: source.name.slice(folder.length) })),
    skipped: [...skipped, ...[...hiddenNames].map(hidden)],
  };
}
