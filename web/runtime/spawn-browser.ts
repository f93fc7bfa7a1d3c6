import type { Thread, ThreadListener } from './thread.js';

// A nested worker starts, and gets its first message, only while its parent yields.
const BOOTSTRAP = `cksWorker.serve(self, {
  processors: navigator.hardwareConcurrency,
  spawn: (request, transfer) => new Promise((resolve, reject) => {
    const helper = new Worker(location.href, { name: name + ' helper' });
    helper.postMessage(request, transfer);
    helper.onmessage = (event) => event.data === 'ready' && resolve();
    helper.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
  }),
});`;

export const canShareMemory = (): boolean => globalThis.crossOriginIsolated === true;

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
    watch: (alarm) => {
      alarm.onmessage = (event) => listener.onDeath(event.data);
    },
    terminate: () => {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}
