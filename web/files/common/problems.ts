import { CksError } from '../../common/error.js';
import { isOutOfMemory, outOfMemory } from '../../common/failures.js';
import type { Skipped } from './types.js';

const LONGEST_QUOTE = 40;

export const quote = (text: string): string =>
  `"${text.slice(0, LONGEST_QUOTE)}${text.length > LONGEST_QUOTE ? '…' : ''}"`;

export const oneOfMany = (name: string, count: number): string =>
  count > 1 ? `${name} (and ${count - 1} more)` : name;

/** Readers word their own refusals. Anything else that they throw is a library's complaint about the file. */
export function describeFailure(name: string, error: unknown): Skipped {
  if (error instanceof CksError) return { name, code: error.code, message: error.message };
  if (isOutOfMemory(error)) return describeFailure(name, outOfMemory(error));
  // Node ends its own complaints with the path, as in "EACCES: permission denied, open 'a.txt'".
  const [line] = (error instanceof Error ? error.message : String(error)).split('\n');
  const cause = line.replace(/^(E[A-Z]+: [^,]+), \w+ '.*/, '$1').replace(/[.:\s]+$/, '');
  return { name, code: 'unreadable', message: `It cannot be read, and may be damaged (${cause}).` };
}

/** Awaits the import of the npm package `name`. */
export async function library<T>(name: string, loading: Promise<T>): Promise<T> {
  try {
    return await loading;
  } catch (cause) {
    const remedy = 'document' in globalThis ? 'Check the connection, and reload.' : `Run: npm install ${name}`;
    throw new CksError('missing-reader', `It needs the package ${name}, which did not load. ${remedy}`, { cause });
  }
}
