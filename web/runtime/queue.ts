// Runs calls one at a time, in the order they were made, on a worker that is kept between them.

import type { Progress } from '../common/types.js';
import type { Answer, Controls, Job } from '../protocol/messages.js';
import { CoreWorker } from './core-worker.js';
import { loadProgram } from './program.js';

interface Call extends Controls {
  job: Job;
  resolve(answer: Answer): void;
  reject(reason: unknown): void;
}

/** The calls not yet settled, oldest first. */
const pending = new Set<Call>();
let running: Call | undefined;
let worker: CoreWorker | undefined;

export function runJob<J extends Job>(job: J, controls: Controls): Promise<Answer<J>> {
  const answer = new Promise<Answer>((resolve, reject) => {
    if (controls.signal?.aborted) return reject(controls.signal.reason);
    pending.add({ ...controls, job, resolve, reject });
    // One shared listener, because Node warns of a leak when a signal has more than ten.
    controls.signal?.addEventListener('abort', failAbortedCalls);
    if (!running) void runPendingCalls();
  });
  return answer as Promise<Answer<J>>;
}

async function runPendingCalls(): Promise<void> {
  // A Set's iterator sees calls added, and skips calls removed, while the loop waits.
  for (const call of pending) {
    running = call;
    await execute(call).catch((reason) => fail(call, reason));
  }
  running = undefined;
}

async function execute(call: Call): Promise<void> {
  const program = await loadProgram();
  if (!pending.has(call)) return;
  if (!worker?.alive) worker = new CoreWorker(program);
  const answer = await worker.run(call.job, (progress) => report(call, progress));
  report(call, { stage: 'done', fraction: 1 });
  remove(call);
  call.resolve(answer);
}

function report(call: Call, progress: Progress): void {
  const { onProgress } = call;
  try {
    if (pending.has(call)) onProgress?.(progress);
  } catch (reason) {
    fail(call, reason);
  }
}

function failAbortedCalls(): void {
  for (const call of pending) if (call.signal?.aborted) fail(call, call.signal.reason);
}

function fail(call: Call, reason: unknown): void {
  remove(call);
  call.reject(reason);
  if (call === running) worker?.cancel(reason);
}

function remove(call: Call): void {
  pending.delete(call);
  if (!call.signal) return;
  for (const other of pending) if (other.signal === call.signal) return;
  call.signal.removeEventListener('abort', failAbortedCalls);
}
