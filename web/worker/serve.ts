// The entry of the worker and of its helpers. The package build bundles it, with Emscripten's glue, into a string.
import { CksError } from '../common/error.js';
import { outOfMemory, workerFailed } from '../common/failures.js';
import { buffersOfAnswer, type HelpRequest, type Job, type Reply, type Request } from '../protocol/messages.js';
import type { Core } from './core.js';
import { help } from './help.js';
import type { Platform } from './helpers.js';
import { type Loaded, load } from './load.js';
import { perform } from './perform.js';
import { steadyProgress } from './progress.js';

/** WebAssembly memory never shrinks, so a worker whose heap has grown past this is replaced to give it back. */
const LARGEST_IDLE_HEAP_BYTES = 256 * 2 ** 20;

/** After these the heap may be corrupt or full. */
const FATAL_CODES = ['load-failed', 'out-of-memory', 'worker-failed'];

/** A browser worker's global scope, or Node's `parentPort`. */
interface Port {
  onmessage: ((event: { data: Request | HelpRequest }) => void) | null;
  postMessage(reply: Reply | 'ready', transfer?: Transferable[]): void;
}

export function serve(port: Port, platform: Platform): void {
  let loading: Promise<Loaded>;
  port.onmessage = ({ data: request }) => {
    if (request.type === 'job') {
      void answerJob(port, loading, request.job);
    } else if (request.type === 'help') {
      void help(request, () => port.postMessage('ready'));
    } else {
      loading = load(request.code, platform, (alarm) => port.postMessage({ type: 'helper', alarm }, [alarm]));
      // A failure is reported with the first job; until then it must not count as unhandled.
      loading.catch(() => {});
    }
  };
  port.postMessage({ type: 'started' });
}

async function answerJob(port: Port, loading: Promise<Loaded>, job: Job): Promise<void> {
  const onProgress = steadyProgress((progress) => port.postMessage({ type: 'progress', progress }));
  let core: Core | undefined;
  const isHeapSmall = () => core !== undefined && core.heapBytes() <= LARGEST_IDLE_HEAP_BYTES;
  try {
    const loaded = await loading;
    core = loaded.core;
    const threads = (await loaded.helpers?.enlist(job)) ?? 1;
    core.setThreadCount(threads);
    const answer = perform(core, job, onProgress, () => loaded.helpers?.countRunning(threads) ?? 1);
    port.postMessage({ type: 'answer', answer, reusable: isHeapSmall() }, buffersOfAnswer(answer));
  } catch (thrown) {
    const { code, parts } = asCksError(thrown);
    port.postMessage({ type: 'error', code, parts, reusable: !FATAL_CODES.includes(code) && isHeapSmall() });
  }
}

function asCksError(thrown: unknown): CksError {
  if (thrown instanceof CksError) return thrown;
  // Engines report a refused allocation as a RangeError; anything else is a trap.
  return thrown instanceof RangeError ? outOfMemory(thrown) : workerFailed(thrown);
}
