import { CksError } from '../../common/error.js';
import { checkLimit } from '../../common/limits.js';
import { FILE_LIMITS } from './limits.js';
import { library } from './problems.js';
import type { Slices, Source } from './source.js';
import { loadDecoder } from './text.js';

interface ArchiveEntry extends Source {
  /** Its bytes are then the path that it leads to. */
  isLink: boolean;
}

interface ArchiveOptions {
  /** Of the names that are not UTF-8. Default: code page 437, as the format prescribes. */
  nameEncoding?: string;
  /** What unpacking may add to the archive's size, in bytes. */
  growth?: number;
}

/** Without the extension Zip64, which some programs never write, an index cannot point past this. */
const LARGEST_PLAIN_ZIP = 2 ** 32;

export const loadZip = () => library('@zip.js/zip.js', import('@zip.js/zip.js/lib/zip-core-native.js'));

/**
 * Lists a zip archive without unpacking it. The stated sizes can be trusted, because zip.js stops unpacking an entry
 * that outgrows its own.
 */
export const listArchive = (archive: Slices, options: ArchiveOptions = {}): Promise<ArchiveEntry[]> =>
  listEntries(archive, options).catch((cause) => {
    if (cause instanceof CksError || archive.size < LARGEST_PLAIN_ZIP) throw cause;
    const message = 'It is over 4 GiB, which is too large for a zip without a whole Zip64 index. Unpack it first.';
    throw new CksError('too-large', message, { cause });
  });

async function listEntries(archive: Slices, { nameEncoding, growth = FILE_LIMITS.unpackedGrowth }: ArchiveOptions) {
  const reader = await openArchive(archive, nameEncoding);
  const entries: ArchiveEntry[] = [];
  let unpacked = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new CksError('encrypted', 'It is protected by a password. Unpack it first.');
    unpacked += entry.uncompressedSize;
    checkLimit('It', entries.length + 1, 'files or more', FILE_LIMITS.files, 'Split it into smaller sets.');
    checkLimit(
      'It',
      unpacked,
      'bytes or more once unpacked',
      archive.size + growth,
      'If you trust it, unpack it first.',
    );
    const isNameGuessed = !nameEncoding && !entry.filenameUTF8 && /[^\0-\x7f]/.test(entry.filename);
    const name = toPath(entry.filename, isNameGuessed);
    if (name === '' || name.endsWith('/')) continue;
    const bytes = async () => new Uint8Array(await entry.arrayBuffer());
    entries.push({ name, size: entry.uncompressedSize, bytes, isLink: entry.symlink, isNameGuessed });
  }
  return entries;
}

async function openArchive(archive: Slices, nameEncoding?: string) {
  const zip = await loadZip();
  class SliceReader extends zip.Reader<Slices> {
    override size = archive.size;
    override async readUint8Array(start: number, length: number) {
      return new Uint8Array(await archive.slice(start, Math.min(start + length, archive.size)).arrayBuffer());
    }
  }
  const decoder = nameEncoding ? new (await loadDecoder()).TextDecoder(nameEncoding) : undefined;
  return new zip.ZipReader(new SliceReader(archive), {
    useWebWorkers: false,
    checkCrc32: true,
    // Nothing is ever written under these names, so one such as "/" does no harm.
    filenameValidation: 'tolerant',
    decodeText: (bytes, encoding) => (encoding === 'utf-8' ? undefined : decoder?.decode(bytes)),
  });
}

/** Windows programs may part folders by a backslash. In Shift_JIS, GBK and Big5 that byte also ends some characters. */
function toPath(name: string, isGuessed: boolean): string {
  return name.replace(isGuessed ? /(?<![^\0-\x7f])\\/g : /\\/g, '/').replace(/^(\.{0,2}\/)+/, '');
}
