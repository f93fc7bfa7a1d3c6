// Spreads cases over processes.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { range } from 'd3-array';
import type { Answer } from './worker.js';

/** Fills the cache, and returns the names of the cases that failed. */
export async function runCases(data: string, names: string[], processes: number): Promise<string[]> {
  const failures: string[] = [];
  // Shared, so that each process takes the next case when it is free.
  const waiting = names.values();
  const work = async () => {
    const child = fork(fileURLToPath(new URL('worker.ts', import.meta.url)), [data], {
      // With no quick first compiler, the first cases are timed on the same machine code as the rest.
      execArgv: [...process.execArgv, '--no-liftoff'],
      stdio: ['ignore', process.stderr, 'inherit', 'ipc'],
    });
    child.on('exit', (code, signal) => {
      if (code !== 0) throw new Error(`A process ended with ${signal ?? code}.`);
    });
    await once(child, 'message');
    for (const name of waiting) {
      child.send(name);
      const [{ line, failed }]: Answer[] = await once(child, 'message');
      console.error(line);
      if (failed) failures.push(name);
    }
    child.disconnect();
  };
  await Promise.all(range(Math.min(processes, names.length)).map(work));
  return failures;
}
