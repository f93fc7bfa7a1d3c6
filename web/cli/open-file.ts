import { readFile } from 'node:fs/promises';
import { CksError } from '../common/error.js';

/** The file that a flag names. */
export async function openFile(path: string, remedy: string): Promise<Blob> {
  const bytes = await readFile(path).catch(({ code }) => {
    const reason = code === 'ENOENT' ? 'does not exist' : `cannot be opened (${code})`;
    throw new CksError('not-found', `'${path}' ${reason}. ${remedy}`);
  });
  return new Blob([bytes]);
}
