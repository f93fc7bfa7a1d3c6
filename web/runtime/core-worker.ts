import { spawnWorker } from '#spawn-worker';
import { CksError } from '../common/error.js';
import { loadFailed, workerFailed } from '../common/failures.js';
import type { Progress } from '../common/types.js';
import { type Answer, buffersOfJob, type Job, type Reply, type Request } from '../protocol/messages.js';
import type { Program } from './program.js';
import type { Thread } from './thread.js';

interface JobInFlight {
  resolve(answer: Answer): void;
  reject(reason: unknown): void;
  onProgress(progress: Progress): void;
}

/** The calling thread's end of one worker, which runs one job at a time. */
export class CoreWorker {
  readonly #thread: Thread;
  #started = false;
  #alive = true;
  #inFlight: JobInFlight | undefined;

  constructor(program: Program) {
    try {
      this.#thread = spawnWorker(program.workerSource, {
        onReply: (reply) => this.#receive(reply),
        onDeath: (cause) => this.#die(cause),
      });
    } catch (cause) {
      throw loadFailed(cause);
    }
    this.#send({ type: 'load', code: program.code }, []);
  }

  get alive(): boolean {
    return this.#alive;
  }

  run(job: Job, onProgress: (progress: Progress) => void): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#inFlight = { resolve, reject, onProgress };
      this.#thread.keepAlive(true);
      this.#send({ type: 'job', job }, buffersOfJob(job));
    });
  }

  /** Rejects the job in flight, if any. WebAssembly hears no messages, so only ending the thread stops it. */
  cancel(reason: unknown): void {
    if (this.#inFlight) this.#finishJob({ reusable: false })?.reject(reason);
  }

  #send(request: Request, transfer: ArrayBuffer[]): void {
    try {
      this.#thread.post(request, transfer);
    } catch (cause) {
      // Deferred, like any other death, so that the job being started is there to be rejected.
      queueMicrotask(() => this.#die(cause));
    }
  }

  #receive(reply: Reply): void {
    if (reply.type === 'started') this.#started = true;
    else if (reply.type === 'helper') this.#thread.watch(reply.alarm);
    else if (reply.type === 'progress') this.#inFlight?.onProgress(reply.progress);
    else if (reply.type === 'answer') this.#finishJob(reply)?.resolve(reply.answer);
    else this.#finishJob(reply)?.reject(new CksError(reply.code, reply.parts));
  }

  #die(cause: unknown): void {
    this.#finishJob({ reusable: false })?.reject(this.#started ? workerFailed(cause) : loadFailed(cause));
  }

  #finishJob({ reusable }: { reusable: boolean }): JobInFlight | undefined {
    if (!this.#alive) return undefined;
    const job = this.#inFlight;
    this.#inFlight = undefined;
    this.#alive = reusable;
    if (reusable) this.#thread.keepAlive(false);
    else this.#thread.terminate();
    return job;
  }
}
