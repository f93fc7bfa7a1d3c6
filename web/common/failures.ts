// Failures that are not the fault of an argument, worded once for the calling thread and the worker.
import { CksError } from './error.js';

const detail = (cause: unknown): string => (cause instanceof Error ? cause.message : String(cause));

/** Engines have no one type for it, and an error from a worker may have lost its type. */
export const isOutOfMemory = (cause: unknown): boolean =>
  /out of memory|allocation failed|(not|cannot|failed to) allocate|ENOMEM/i.test(detail(cause));

export function loadFailed(cause: unknown): CksError {
  if (isOutOfMemory(cause)) return outOfMemory(cause);
  return new CksError(
    'load-failed',
    `The solver could not be loaded (${detail(cause)}). It needs Node 20 or a browser with WebAssembly SIMD and ` +
      `workers. A Content-Security-Policy must allow "script-src 'wasm-unsafe-eval'" and "worker-src blob:".`,
    { cause },
  );
}

export function importFailed(cause: unknown): CksError {
  return new CksError(
    'load-failed',
    `The solver's script could not be imported (${detail(cause)}). Check the connection, and that the package's ` +
      'dist/embedded.js, or the chunk that your bundler made of it, is deployed. Then reload.',
    { cause },
  );
}

export function workerFailed(cause: unknown): CksError {
  if (isOutOfMemory(cause)) return outOfMemory(cause);
  return new CksError(
    'worker-failed',
    `The worker stopped unexpectedly (${detail(cause)}). The next call starts a new one; ` +
      'if the same input fails again, please report it.',
    { cause },
  );
}

export function outOfMemory(cause: unknown): CksError {
  return new CksError('out-of-memory', `Memory ran out (${detail(cause)}). Use fewer or smaller items.`, { cause });
}
