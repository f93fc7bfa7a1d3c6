import type { RunOptions } from 'convex-kernelized-sorting';
import { useRef, useState } from 'preact/hooks';
import { errorMessage } from '../format.ts';

export type Run =
  | { status: 'waiting' }
  | { status: 'running'; stage: string; fraction: number }
  | { status: 'cancelled' }
  | { status: 'failed'; message: string }
  | { status: 'done'; seconds: number };

type Task<Input, Value> = (input: Input, controls: Pick<RunOptions, 'signal' | 'onProgress'>) => Promise<Value>;

/** Runs a task on an input, with progress and cancelling. A value stands until the input changes or a run succeeds. */
export function useRun<Input, Value>(input: Input | undefined, task: Task<Input, Value>) {
  const [run, setRun] = useState<Run>({ status: 'waiting' });
  const [latest, setLatest] = useState<{ input: Input; value: Value } | undefined>(undefined);
  const controller = useRef<AbortController | undefined>(undefined);

  async function start() {
    controller.current?.abort();
    if (!input) return setRun({ status: 'waiting' });
    controller.current = new AbortController();
    const { signal } = controller.current;
    const startedAt = performance.now();
    setRun({ status: 'running', stage: 'starting', fraction: 0 });
    try {
      const value = await task(input, {
        signal,
        onProgress: (progress) => signal.aborted || setRun({ status: 'running', ...progress }),
      });
      signal.throwIfAborted();
      setLatest({ input, value });
      setRun({ status: 'done', seconds: (performance.now() - startedAt) / 1000 });
    } catch (error) {
      if (!signal.aborted) setRun({ status: 'failed', message: errorMessage(error) });
    }
  }

  function cancel() {
    controller.current?.abort();
    setRun({ status: 'cancelled' });
  }

  return { run, value: latest?.input === input ? latest?.value : undefined, start, cancel };
}
