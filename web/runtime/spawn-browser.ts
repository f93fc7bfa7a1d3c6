import type { Thread, ThreadListener } from './thread.js';

const BOOTSTRAP = 'cksWorker.serve(self);';

export function spawnWorker(source: string, listener: ThreadListener): Thread {
  // A Blob URL has the page's origin, so the worker starts even when the package comes from a CDN.
  const url = URL.createObjectURL(new Blob([source, '\n', BOOTSTRAP], { type: 'text/javascript' }));
  const worker = new Worker(url, { name: 'convex-kernelized-sorting' });
  worker.onmessage = (event) => listener.onReply(event.data);
  worker.onmessageerror = () => listener.onDeath('a reply could not be read');
  worker.onerror = (event) => {
    event.preventDefault();
    listener.onDeath(event.message || 'the worker was blocked');
  };
  return {
    post: (request, transfer) => worker.postMessage(request, transfer),
    // A worker never holds a page open.
    keepAlive: () => {},
    terminate: () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
