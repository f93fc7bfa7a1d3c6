import { match } from 'convex-kernelized-sorting';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { errorMessage } from '../format.ts';
import type { Outcome, Problem } from '../problem.ts';
import type { Decisions } from '../review/decisions.ts';
import { matchOptions, type Settings, withKernel } from './settings.ts';

export type Run =
  | { status: 'waiting' }
  | { status: 'running'; stage: string; fraction: number }
  | { status: 'cancelled' }
  | { status: 'failed'; message: string }
  | { status: 'done'; pairs: number; seconds: number };

/** An outcome, and the decisions that it was solved with. */
export interface Solution {
  outcome: Outcome;
  decisions: Decisions;
}

/** Matches whenever the problem or the settings change. A solution stands until another run succeeds. */
export function useMatch(problem: Problem | undefined, settings: Settings, decisions: Decisions) {
  const [run, setRun] = useState<Run>({ status: 'waiting' });
  const [latest, setLatest] = useState<{ problem: Problem; solution: Solution } | undefined>(undefined);
  const controller = useRef<AbortController | undefined>(undefined);

  async function start() {
    controller.current?.abort();
    if (!problem) return setRun({ status: 'waiting' });
    controller.current = new AbortController();
    const { signal } = controller.current;
    const startedAt = performance.now();
    setRun({ status: 'running', stage: 'starting', fraction: 0 });
    try {
      const result = await match(withKernel(problem.a.set, settings), withKernel(problem.b.set, settings), {
        ...matchOptions(settings),
        ...decisions,
        signal,
        onProgress: (progress) => signal.aborted || setRun({ status: 'running', ...progress }),
      });
      signal.throwIfAborted();
      setLatest({ problem, solution: { outcome: { ...problem, result }, decisions } });
      setRun({ status: 'done', pairs: result.pairs.length, seconds: (performance.now() - startedAt) / 1000 });
    } catch (error) {
      if (!signal.aborted) setRun({ status: 'failed', message: errorMessage(error) });
    }
  }

  function cancel() {
    controller.current?.abort();
    setRun({ status: 'cancelled' });
  }

  useLayoutEffect(() => void start(), [problem, settings]);

  return { run, solution: latest?.problem === problem ? latest?.solution : undefined, start, cancel };
}
