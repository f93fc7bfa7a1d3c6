import { type MatchResult, match } from 'convex-kernelized-sorting';
import { useEffect, useRef, useState } from 'preact/hooks';
import { errorMessage } from '../format.ts';
import type { Collection } from '../input/read-collection.ts';

/** A result with the sets that its indices refer to. */
export interface Outcome {
  a: Collection;
  b: Collection;
  result: MatchResult;
}

export type Run =
  | { status: 'waiting' }
  | { status: 'running'; stage: string; fraction: number }
  | { status: 'cancelled' }
  | { status: 'failed'; message: string }
  | { status: 'done'; outcome: Outcome; seconds: number };

/** Matches the sets as soon as both are there, and again whenever one changes. */
export function useMatch(a: Collection | undefined, b: Collection | undefined) {
  const [run, setRun] = useState<Run>({ status: 'waiting' });
  const controller = useRef<AbortController | undefined>(undefined);

  async function start() {
    controller.current?.abort();
    if (!a || !b) return setRun({ status: 'waiting' });
    controller.current = new AbortController();
    const { signal } = controller.current;
    const report = (next: Run) => signal.aborted || setRun(next);
    const startedAt = performance.now();
    report({ status: 'running', stage: 'starting', fraction: 0 });
    try {
      const result = await match(a.set, b.set, {
        signal,
        onProgress: (progress) => report({ status: 'running', ...progress }),
      });
      report({ status: 'done', outcome: { a, b, result }, seconds: (performance.now() - startedAt) / 1000 });
    } catch (error) {
      report({ status: 'failed', message: errorMessage(error) });
    }
  }

  function cancel() {
    controller.current?.abort();
    setRun({ status: 'cancelled' });
  }

  useEffect(() => void start(), [a, b]);

  return { run, start, cancel };
}
