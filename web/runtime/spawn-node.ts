import { type MessagePort as NodePort, Worker } from 'node:worker_threads';
import type { Thread, ThreadListener } from './thread.js';

// `import()` works whether Node evaluates the text as a script or, under some NODE_OPTIONS, as a module.
// An error event with no listener would end the helper's parent.
const BOOTSTRAP = `Promise.all([import('node:worker_threads'), import('node:os')]).then(
  ([{ parentPort, Worker, workerData }, os]) => cksWorker.serve(parentPort, {
    processors: os.availableParallelism(),
    spawn: (request, transfer) => new Promise((resolve, reject) =>
      new Worker(workerData, { eval: true, execArgv: [] })
        .on('error', reject)
        .on('message', (reply) => reply === 'ready' && resolve())
        .postMessage(request, transfer)),
  }),
);`;

export const canShareMemory = (): boolean => true;

export function spawnWorker(source: string, listener: ThreadListener): Thread {
  const script = `${source}\n${BOOTSTRAP}`;
  // The parent's flags (--test, --input-type, loaders) would be inherited, and none is meant for this worker.
  const worker = new Worker(script, { eval: true, execArgv: [], workerData: script });
  worker.on('message', listener.onReply);
  worker.on('messageerror', listener.onDeath);
  worker.on('error', listener.onDeath);
  worker.on('exit', (code) => listener.onDeath(`exit code ${code}`));
  return {
    post: (request, transfer) => worker.postMessage(request, transfer),
    keepAlive: (keep) => (keep ? worker.ref() : worker.unref()),
    watch: (alarm) => (alarm as unknown as NodePort).on('message', listener.onDeath).unref(),
    terminate: () => void worker.terminate(),
  };
}
