// What the readers need of Node. browser.ts exports the same names.
import { openAsBlob, type Stats } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { CksError } from '../../common/error.js';
import type { Picture } from '../../common/types.js';
import { hidden } from '../common/formats.js';
import { FILE_LIMITS } from '../common/limits.js';
import { describeFailure, library } from '../common/problems.js';
import type { Source, StoredFile } from '../common/source.js';
import type { Skipped } from '../common/types.js';

export { setImmediate as nextTask } from 'node:timers/promises';

type Listing = AsyncGenerator<StoredFile | Skipped>;

const nameOf = (path: string) => resolve(path).replaceAll(sep, '/');

export async function* listPath(path: string): Listing {
  const stats = await stat(path).catch((cause) => {
    const reason = cause.code === 'ENOENT' ? 'does not exist' : `cannot be opened (${cause.code})`;
    throw new CksError('not-found', `'${path}' ${reason}. Give the path of a file or a folder.`, { cause });
  });
  yield* visit(path, stats, []);
}

async function* visit(path: string, stats: Stats, ancestors: string[]): Listing {
  const name = nameOf(path);
  if (stats.isDirectory()) yield* listFolder(path, ancestors);
  else if (stats.isFile()) yield { name, size: stats.size, bytes: () => readFile(path), blob: () => openAsBlob(path) };
  else yield { name, code: 'unsupported', message: 'It is neither a file nor a folder. Save its contents to a file.' };
}

async function* listFolder(folder: string, ancestors: string[]): Listing {
  try {
    const real = await realpath(folder);
    if (ancestors.includes(real)) throw new CksError('unsupported', 'It is a link to a folder that contains it.');
    for (const name of await readdir(folder)) {
      const path = join(folder, name);
      if (name.startsWith('.')) yield hidden(nameOf(path));
      else
        yield* await stat(path).then(
          (stats) => visit(path, stats, [...ancestors, real]),
          (error) => [describeFailure(nameOf(path), error)],
        );
    }
  } catch (error) {
    yield describeFailure(nameOf(folder), error);
  }
}

export async function decodeImage(source: Source): Promise<Picture> {
  const { default: sharp } = await library('sharp', import('sharp'));
  const side = FILE_LIMITS.longestSide;
  // Many cameras write JPEGs that draw a warning and decode well.
  const { data, info } = await sharp(await source.bytes(), { autoOrient: true, failOn: 'error' })
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8ClampedArray(data) };
}
