// From paths, Files and archives to one ordered list of named sources.
import { listPath } from '#file-platform';
import { checkLimit } from '../common/limits.js';
import { mustBe } from '../common/values.js';
import { listArchive } from './common/archive.js';
import { formatOf, hidden, isLitter } from './common/formats.js';
import { FILE_LIMITS } from './common/limits.js';
import { compareNames, sharedFolder } from './common/names.js';
import { describeFailure } from './common/problems.js';
import { type Found, isSource, type Pace, type Source, type StoredFile } from './common/source.js';
import { loadDecoder } from './common/text.js';
import type { ReadOptions, Skipped } from './common/types.js';
import { withoutPageFolders } from './companions.js';

interface Gathered {
  sources: Source[];
  skipped: Skipped[];
}

/** Windows writes an archive's names in the same encoding as its text only in East Asia. */
const EAST_ASIAN = /^(shift_jis|gb|big5|euc-)/;

export async function gather(source: unknown, options: ReadOptions, pace: Pace): Promise<Gathered> {
  const found: Found[] = [];
  for (const input of listInputs(source)) {
    for await (const file of typeof input === 'string' ? listPath(input) : [fromFile(input)]) {
      await pace();
      if (isLitter(file.name)) continue;
      const isArchive = 'slices' in file && formatOf(file.name) === 'zip';
      for (const each of isArchive ? await unpack(file, options) : [file]) found.push(each);
      checkLimit('The set', found.length, 'files or more', FILE_LIMITS.files, 'Split it into smaller sets.');
    }
  }
  return nameAndOrder(found, options);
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
    slices: file,
  };
}

async function chooseNameEncoding({ nameEncoding, encoding }: ReadOptions): Promise<string | undefined> {
  if (nameEncoding || !encoding) return nameEncoding;
  return EAST_ASIAN.test((await loadDecoder()).normalizeEncoding(encoding) ?? '') ? encoding : undefined;
}

async function unpack(archive: StoredFile, options: ReadOptions): Promise<Found[]> {
  try {
    const growth = Math.max(FILE_LIMITS.unpackedGrowth, FILE_LIMITS.unpackedRatio * archive.size);
    const listed = await listArchive(archive.slices, { nameEncoding: await chooseNameEncoding(options), growth });
    const entries = listed.filter(({ name }) => !isLitter(name));
    if (entries.length === 0) return [{ name: archive.name, code: 'empty', message: 'It holds no files.' }];
    return entries.map(({ isLink, ...entry }) => {
      const name = `${archive.name}/${entry.name}`;
      if (!isLink) return { ...entry, name };
      return { name, code: 'unsupported', message: 'It is a link, not a file. Archive the file that it leads to.' };
    });
  } catch (error) {
    return [describeFailure(archive.name, error)];
  }
}

/** Dropping the shared folder gives a file one name, whether it came by path, by picker or in an archive. */
function nameAndOrder(found: Found[], { as }: ReadOptions): Gathered {
  const root = sharedFolder(found.map(({ name }) => name));
  const sources: Source[] = [];
  const skipped: Skipped[] = [];
  const hiddenNames = new Set<string>();
  for (const each of found.sort((first, second) => compareNames(first.name, second.name))) {
    const name = each.name.slice(root.length);
    const hiddenPart = /^(.*?\/)??\.[^./][^/]*/.exec(name)?.[0];
    if (hiddenPart) hiddenNames.add(hiddenPart);
    else if (isSource(each)) sources.push({ ...each, name, path: each.name });
    else skipped.push({ ...each, name });
  }
  const own = as === 'images' ? { sources, skipped: [] } : withoutPageFolders(sources);
  // A stray file beside the one folder that was read must not lengthen every name.
  const folder = sharedFolder(own.sources.map(({ name }) => name));
  return {
    sources: own.sources.map((source) => ({ ...source, name: source.name.slice(folder.length) })),
    skipped: [...skipped, ...own.skipped, ...[...hiddenNames].map(hidden)],
  };
}
