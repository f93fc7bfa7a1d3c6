// Our side of a job: the built package, or the core in the folder CKS_CORE.
import { loadCore } from '../lib/core.js';
import type { Match } from '../lib/package.js';
import type { Job, Sets } from './job.js';
import { mark } from './marks.js';

export async function openMatch(): Promise<Match> {
  return (process.env.CKS_CORE ? await loadCore() : await import('convex-kernelized-sorting')).match;
}

/** On one thread, as the peers are. */
export async function solveJob(match: Match, { a, b, truth, options }: Sets & Partial<Pick<Job, 'options'>>) {
  const start = performance.now();
  const { pairs, reliable, report } = await match(a, b, { threads: 1, ...options });
  const seconds = (performance.now() - start) / 1000;
  return { ...mark(pairs, truth), reliable, overlap: report.overlap, seconds };
}

export type Solved = Awaited<ReturnType<typeof solveJob>>;
