import { CksError } from '../../common/error.js';
import { checkLimit } from '../../common/limits.js';
import { FILE_LIMITS } from './limits.js';
import { library } from './problems.js';
import type { Source } from './source.js';

/**
 * Lists a zip archive without unpacking it. The stated sizes can be trusted, because zip.js stops unpacking an entry
 * that outgrows its own.
 */
export async function listArchive(archive: Blob): Promise<Source[]> {
  const zip = await library('@zip.js/zip.js', import('@zip.js/zip.js/lib/zip-core-native.js'));
  const reader = new zip.ZipReader(new zip.BlobReader(archive), { useWebWorkers: false, checkCrc32: true });
  const sources: Source[] = [];
  let unpacked = 0;
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new CksError('encrypted', 'It is protected by a password. Unpack it first.');
    unpacked += entry.uncompressedSize;
    checkLimit('It', sources.length + 1, 'files or more', FILE_LIMITS.files, 'Split it into smaller sets.');
    const most = archive.size + FILE_LIMITS.unpackedGrowth;
    checkLimit('It', unpacked, 'bytes or more once unpacked', most, 'If you trust it, unpack it first.');
    sources.push({
      name: entry.filename.replaceAll('\\', '/').replace(/^\.\//, ''),
      size: entry.uncompressedSize,
      bytes: async () => new Uint8Array(await entry.arrayBuffer()),
    });
  }
  return sources;
}
