// What the readers need of Node. browser.ts exports the same names.
import { closeSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { CksError } from '../../common/error.js';
import { hidden } from '../common/formats.js';
import { describeFailure } from '../common/problems.js';
import type { Slices, StoredFile } from '../common/source.js';
import type { Skipped } from '../common/types.js';

export { setImmediate as nextTask } from 'node:timers/promises';
export { decodeImage } from '../images/decode-node.js';

type Listing = AsyncGenerator<StoredFile | Skipped>;

/** Up to this size, a turn through the thread pool costs several times the read itself. */
const SMALL_FILE_BYTES = 100_000;

const nameOf = (path: string) => resolve(path).replaceAll(sep, '/');

export async function* listPath(path: string): Listing {
  await stat(path).catch((cause) => {
    const reason = cause.code === 'ENOENT' ? 'does not exist' : `cannot be opened (${cause.code})`;
    throw new CksError('not-found', `'${path}' ${reason}. Give the path of a file or a folder.`, { cause });
  });
  yield* visit(path, []);
}

async function* visit(path: string, ancestors: string[]): Listing {
  try {
    const stats = statSync(path);
    if (stats.isFile()) return yield storedFile(path, stats.size);
    if (!stats.isDirectory()) {
      throw new CksError('unsupported', 'It is neither a file nor a folder. Save its contents to a file.');
    }
    const real = await realpath(path);
    if (ancestors.includes(real)) throw new CksError('unsupported', 'It is a link to a folder that contains it.');
    for (const name of await readdir(path)) {
      if (name.startsWith('.')) yield hidden(nameOf(join(path, name)));
      else yield* visit(join(path, name), [...ancestors, real]);
    }
  } catch (error) {
    yield describeFailure(nameOf(path), error);
  }
}

function storedFile(path: string, size: number): StoredFile {
  // The copy gives it a buffer of its own: Node keeps small files in a shared one.
  const bytes = async () => (size <= SMALL_FILE_BYTES ? new Uint8Array(readFileSync(path)) : readFile(path));
  return { name: nameOf(path), size, bytes, slices: slicesOf(path, size) };
}

/** Node 20's own `openAsBlob` gets sizes and places wrong past 4 GiB. */
function slicesOf(path: string, size: number): Slices {
  async function read(start: number, end: number): Promise<ArrayBuffer> {
    const bytes = new Uint8Array(Math.max(0, end - start));
    // An archive takes several small reads for each file, and the thread pool's delay would outweigh them.
    const file = openSync(path, 'r');
    try {
      return bytes.buffer.slice(0, readSync(file, bytes, 0, bytes.length, start));
    } finally {
      closeSync(file);
    }
  }
  return { size, slice: (start, end) => ({ arrayBuffer: () => read(start, end) }) };
}
