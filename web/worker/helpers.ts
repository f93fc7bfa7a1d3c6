// The core worker's helper threads. They are its children, so they end when it does.
import type { HelpRequest, Job } from '../protocol/messages.js';

/** cpp/bindings/threads.cpp has a stack for each. */
const MOST_HELPERS = 7;
/** Smaller jobs end before a thread has started. */
const FEWEST_ITEMS_FOR_HELPERS = 200;
/** How long a job waits for a helper to start. One that is later still joins in. */
const PATIENCE_MILLISECONDS = 2000;

/** What the bootstrap in web/runtime/spawn-*.ts supplies. */
export interface Platform {
  processors: number;
  /** Starts this script in a child worker and posts to it. Settles once the child is ready, or has failed. */
  spawn(request: HelpRequest, transfer: MessagePort[]): Promise<void>;
}

export class Helpers {
  readonly #platform: Platform;
  readonly #shared: Pick<HelpRequest, 'module' | 'memory'>;
  readonly #watch: (alarm: MessagePort) => void;
  readonly #started = new Int32Array(new SharedArrayBuffer((1 + MOST_HELPERS) * Int32Array.BYTES_PER_ELEMENT));
  #count = 0;

  /** `watch` is given a port for each helper, on which it reports a trap. */
  constructor(platform: Platform, shared: Pick<HelpRequest, 'module' | 'memory'>, watch: (alarm: MessagePort) => void) {
    this.#platform = platform;
    this.#shared = shared;
    this.#watch = watch;
  }

  /** Starts the helpers that a job lacks, and returns its number of threads, this one included. */
  async enlist(job: Job): Promise<number> {
    const threads = Math.min(threadsWanted(job, this.#platform.processors), 1 + MOST_HELPERS);
    const starting: Promise<void>[] = [];
    while (1 + this.#count < threads) starting.push(this.#start(++this.#count));
    // The tasks of a helper that fails to start are taken by the others.
    if (starting.length > 0) await Promise.race([Promise.allSettled(starting), delay(PATIENCE_MILLISECONDS)]);
    return threads;
  }

  /** Of a job's threads, those that did start. */
  countRunning(threads: number): number {
    let running = 1;
    for (let thread = 1; thread < threads; thread++) running += Atomics.load(this.#started, thread);
    return running;
  }

  async #start(thread: number): Promise<void> {
    const { port1: alarm, port2: listener } = new MessageChannel();
    this.#watch(listener);
    await this.#platform.spawn({ type: 'help', ...this.#shared, started: this.#started, thread, alarm }, [alarm]);
  }
}

const delay = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

function threadsWanted(job: Job, processors: number): number {
  if (job.task === 'assign' || job.task === 'align') return 1;
  const counts = 'a' in job ? [job.a.count, job.b.count] : ['set' in job ? job.set.count : job.vectors.rows];
  if (Math.max(...counts) < FEWEST_ITEMS_FOR_HELPERS) return 1;
  return job.options.threads || processors || 1;
}
