import { checkLimit, LIMITS } from '../common/limits.js';
import { mention, refusal } from '../common/mention.js';
import { oneOf, readSettings, rule } from '../common/rules.js';
import { assemble } from './assemble.js';
import { formatOf } from './common/formats.js';
import { FILE_LIMITS } from './common/limits.js';
import { describeFailure } from './common/problems.js';
import type { Source } from './common/source.js';
import { checkEncoding } from './common/text.js';
import type { ReadOptions, ReadResult } from './common/types.js';
import { gather } from './gather.js';
import { createPace } from './platform/pace.js';
import { type NamedContents, readFile } from './read-file.js';
import { withWarnings } from './warnings.js';

const isName = (value: unknown) => typeof value === 'string' && value.trim() !== '';

const OPTIONS = {
  as: oneOf('documents', 'images', 'vectors', 'kernel', 'distances', 'records', 'graph'),
  split: oneOf('line', 'paragraph'),
  column: rule<string>('the heading of a column', isName),
  columns: rule<string[]>(
    'a list of headings',
    (value) => Array.isArray(value) && value.length > 0 && [...value].every(isName),
  ),
  idColumn: rule<string | false>('the heading of a column, or false', (value) => value === false || isName(value)),
  sheet: rule<string>('the name of a sheet', isName),
  encoding: rule<string>('the name of an encoding', isName),
  nameEncoding: rule<string>('the name of an encoding', isName),
  forFile: rule<ReadOptions['forFile']>('a function', (value) => typeof value === 'function'),
  directed: oneOf(true, false),
  keepEmpty: oneOf(true, false),
  signal: rule<AbortSignal>('an AbortSignal', (value) => typeof (value as AbortSignal)?.throwIfAborted === 'function'),
  onProgress: rule<ReadOptions['onProgress']>('a function', (value) => typeof value === 'function'),
};

/** The options that only one kind of set takes, and that so imply it. */
const KIND_OPTIONS = [
  ['split', 'documents'],
  ['column', 'documents'],
  ['directed', 'graph'],
] as const;

const kindForOptions = (options: ReadOptions) => KIND_OPTIONS.find(([name]) => options[name] !== undefined)?.[1];

/**
 * Reads files, folders and .zip archives into one set for `match`. A string is a path, in Node only.
 *
 * What cannot be read is listed in `skipped`, with the reason. If nothing can, the call rejects with a `CksError`.
 */
export async function readSet(source: string | Iterable<string | File>, options?: ReadOptions): Promise<ReadResult> {
  const { signal, onProgress, ...choices } = readOptions(options);
  if (choices.encoding) await checkEncoding(choices.encoding, 'options.encoding');
  if (choices.nameEncoding) await checkEncoding(choices.nameEncoding, 'options.nameEncoding');
  const pace = createPace(signal);
  await pace();
  const { sources, skipped } = await gather(source, choices, pace);
  const reading = {
    ...choices,
    as: choices.as ?? kindForOptions(choices) ?? impliedKind(sources),
    pace,
    isAlone: sources.length === 1,
  };
  if ((reading.as ?? 'images') === 'images') checkImageCount(sources);

  async function read(file: Source, as = reading.as): Promise<NamedContents | undefined> {
    const { encoding = reading.encoding, sheet = reading.sheet } = choices.forFile?.(file.path ?? file.name) ?? {};
    if (encoding && encoding !== reading.encoding) await checkEncoding(encoding, 'options.forFile');
    const contents = await readFile(file, { ...reading, as, encoding, sheet }).catch((error) => {
      skipped.push(describeFailure(file.name, error));
    });
    await pace();
    return contents ? { ...contents, name: file.name, bytes: file.size } : undefined;
  }

  const files = new Map<Source, NamedContents>();
  let characters = 0;
  for (const [index, each] of sources.entries()) {
    onProgress?.({ stage: 'reading', fraction: index / sources.length });
    const file = await read(each);
    if (file) files.set(each, file);
    if (file?.kind === 'documents') characters += file.items.reduce((sum, { value }) => sum + value.length, 0);
    checkLimit('The set', characters, 'characters or more', LIMITS.characters, 'Use fewer or shorter documents.');
  }
  for (const each of reading.as ? [] : findOddTables(files)) {
    const file = await read(each, 'records');
    if (file) files.set(each, file);
    else files.delete(each);
  }
  const result = withWarnings(assemble([...files.values()], skipped, reading.as), sources, [...files.values()]);
  onProgress?.({ stage: 'reading', fraction: 1 });
  return result;
}

function readOptions(options: unknown): ReadOptions {
  const given = readSettings(options, 'options', OPTIONS, 'readSet()');
  const as = given.as ?? kindForOptions(given);
  const named = (kind: string) => (kind === 'graph' ? 'a graph' : kind);
  for (const [name, kind] of KIND_OPTIONS) {
    if (given[name] === undefined || as === undefined || as === kind) continue;
    throw refusal('invalid-option', `options.${name}`, `is for ${named(kind)}, not for ${named(as)}. Remove it.`);
  }
  if (given.column !== undefined && given.columns !== undefined) {
    throw refusal(
      'invalid-option',
      'options.column',
      'cannot be given with ',
      mention('options.columns'),
      '. Remove one.',
    );
  }
  return given;
}

/** One table of a folder may have a column fewer than the others. Read as records, it is not left out for that. */
function findOddTables(files: Map<Source, NamedContents>): Source[] {
  const tables = [...files].filter(([, { columns }]) => columns);
  if (2 * tables.length <= files.size || new Set(tables.map(([, { kind }]) => kind)).size < 2) return [];
  return tables.filter(([, { kind }]) => kind !== 'records').map(([source]) => source);
}

function checkImageCount(sources: Source[]): void {
  const count = sources.filter(({ name }) => formatOf(name) === 'image').length;
  checkLimit('The set', count, 'images', FILE_LIMITS.images, 'Split it into smaller sets.');
}

/** Deciding on images by name keeps a folder of them from being read as its one caption file when they fail. */
function impliedKind(sources: Source[]): ReadOptions['as'] {
  const formats = sources.map(({ name }) => formatOf(name)).filter(Boolean);
  return 2 * formats.filter((format) => format === 'image').length > formats.length ? 'images' : undefined;
}
