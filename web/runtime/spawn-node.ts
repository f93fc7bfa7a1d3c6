import { Worker } from 'node:worker_threads';
import type { Thread, ThreadListener } from './thread.js';

// `import()` works whether Node evaluates the text as a script or, under some NODE_OPTIONS, as a module.
const BOOTSTRAP = "import('node:worker_threads').then(({ parentPort }) => cksWorker.serve(parentPort));";

export function spawnWorker(source: string, listener: ThreadListener): Thread {
  // The parent's flags (--test, --input-type, loaders) would be inherited, and none is meant for this worker.
  const worker = new Worker(`${source}\n${BOOTSTRAP}`, { eval: true, execArgv: [] });
  worker.on('message', listener.onReply);
  worker.on('messageerror', listener.onDeath);
  worker.on('error', listener.onDeath);
  worker.on('exit', (code) => listener.onDeath(`exit code ${code}`));
  return {
    post: (request, transfer) => worker.postMessage(request, transfer),
    keepAlive: (keep) => (keep ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}
