// Writes output whole, or says why it could not. Node's own stream for a redirected file ignores a short write.
import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { Socket } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { getSystemErrorMap, promisify } from 'node:util';
import { CksError } from '../common/error.js';

export type Output = string | Uint8Array;

const INTERRUPTIONS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

function writeFailed(place: string, cause: unknown): CksError {
  const { errno = 0, code, message } = cause as NodeJS.ErrnoException;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? code ?? message;
  return new CksError('write-failed', `${place} could not be written: ${reason}.`, { cause });
}

/** A reader such as `head` may close its pipe early, which is no failure. */
async function guarded(place: string, write: () => unknown): Promise<void> {
  try {
    await write();
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EPIPE') throw writeFailed(place, cause);
  }
}

export function print(output: Output): Promise<void> {
  return guarded('Standard output', () => {
    // Only pipes, sockets and terminals are a `Socket`.
    if (!((process.stdout as unknown) instanceof Socket)) return fs.writeFileSync(process.stdout.fd, output);
    return new Promise((done, fail) => {
      process.stdout.once('error', fail).write(output, (error) => (error ? fail(error) : done(undefined)));
    });
  });
}

/** Fails now, and not after the work, if `writeFile` plainly would. */
export function checkWritable(path: string): Promise<void> {
  return guarded(`'${path}'`, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (old?.isDirectory() || /[\\/]$/.test(path)) throw new Error('it is a folder');
    if (old) fs.accessSync(path, fs.constants.W_OK);
    if (!old || old.isFile()) fs.accessSync(dirname(behindLinks(path)), fs.constants.W_OK);
  });
}

/** The path ends up with all of `output`, or with what it held before. A device or a named pipe is written directly. */
export function writeFile(path: string, output: Output): Promise<void> {
  return guarded(`'${path}'`, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    return old && !old.isFile() ? fs.writeFileSync(path, output) : replace(behindLinks(path), output, old?.mode);
  });
}

/** Where a link leads, even if nothing is there yet. `stat` has already refused a circle of links. */
function behindLinks(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return behindLinks(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

async function replace(path: string, output: Output, mode?: number): Promise<void> {
  const temporary = join(dirname(path), `.cks-${randomBytes(6).toString('hex')}.tmp`);
  function cleanUp(signal?: string): void {
    fs.rmSync(temporary, { force: true });
    for (const each of INTERRUPTIONS) process.off(each, cleanUp);
    // With no listener left, the signal ends the process as it would have.
    if (signal) process.kill(process.pid, signal);
  }
  for (const each of INTERRUPTIONS) process.on(each, cleanUp);
  try {
    const file = fs.openSync(temporary, 'wx', mode);
    try {
      if (mode !== undefined) fs.fchmodSync(file, mode);
      await promisify(fs.writeFile)(file, output);
      await promisify(fs.fsync)(file);
    } finally {
      fs.closeSync(file);
    }
    fs.renameSync(temporary, path);
  } finally {
    cleanUp();
  }
}
