// Keeps a project's result in step with its sets and options.
import { group, layout, match, type RunOptions } from 'convex-kernelized-sorting';
import { consistent } from '../groups/clusters.ts';
import { grouped } from '../groups/reviewing.ts';
import { targetOf } from '../layout/target.ts';
import type { Collection, Problem } from '../problem.ts';
import { wordRefusal } from '../refusals.ts';
import { fitDecisions, NO_DECISIONS } from '../review/decisions.ts';
import { checkSettings, inForce, matchOptions, methodOf, withKernel } from '../run/settings.ts';
import { alignSets } from '../sentences/align-sets.ts';
import type { Project, Transition } from '../workspace/project.ts';
import { finished, solved } from '../workspace/solving.ts';
import { collectionOf, hasResult, isReady, outOfDate, problemOf } from '../workspace/views.ts';
import { createStore, type Store } from './store.ts';

export type Run =
  | { status: 'idle' | 'cancelled' }
  | { status: 'running'; stage: string; fraction: number }
  | { status: 'failed'; message: string };

export type Solver = ReturnType<typeof createSolver>;

const WORK = { pairs: solve, duplicates: findGroups, sentences: alignTexts, halves: solve, layout: arrange };

export function createSolver(project: Store<Project>) {
  const run = createStore<Run>({ status: 'idle' });
  let controller = new AbortController();

  function stop(next: Run) {
    controller.abort();
    run.update(() => next);
  }

  async function start() {
    stop({ status: 'running', stage: 'starting', fraction: 0 });
    controller = new AbortController();
    const { signal } = controller;
    const report = (next: Run) => signal.aborted || run.update(() => next);
    const job = project.get();
    try {
      // The page first draws the change that led here, since copying large sets for the solver takes a while too.
      await new Promise((resolve) => setTimeout(resolve));
      const work = WORK[job.inputs.mode];
      const finish = await work(job, { signal, onProgress: (progress) => report({ status: 'running', ...progress }) });
      signal.throwIfAborted();
      project.update(finish);
      report({ status: 'idle' });
    } catch (error) {
      report({ status: 'failed', message: wordRefusal(error, job.inputs) });
    }
  }

  project.subscribe((now, before) => {
    if (now.inputs === before.inputs && now.settings === before.settings && now.plan === before.plan) return;
    if (isReady(now) && (!hasResult(now) || outOfDate(now))) void start();
    else stop({ status: 'idle' });
  });
  if (isReady(project.get()) && !hasResult(project.get())) void start();

  return {
    run,
    start,
    cancel: () => stop({ status: 'cancelled' }),
    /** Resolves once nothing is running. */
    settled: () =>
      new Promise<void>((resolve) => {
        const check = () => run.get().status !== 'running' && resolve(void unsubscribe());
        const unsubscribe = run.subscribe(check);
        check();
      }),
  };
}

const secondsSince = (start: number) => (performance.now() - start) / 1000;

async function solve({ inputs, settings, decisions: all }: Project, controls: RunOptions): Promise<Transition> {
  const start = performance.now();
  const problem = problemOf(inputs) as Problem;
  checkSettings(settings, problem);
  const given = methodOf(settings).takesDecisions ? fitDecisions(all, inForce(settings).pairing) : undefined;
  const result = await match(withKernel(problem.a.set, settings), withKernel(problem.b.set, settings), {
    ...matchOptions(settings),
    ...given,
    ...controls,
  });
  return solved(inputs, { result, settings, decisions: given ?? NO_DECISIONS, seconds: secondsSince(start) });
}

async function arrange({ inputs, plan }: Project, controls: RunOptions): Promise<Transition> {
  const start = performance.now();
  const { set, names } = collectionOf(inputs.slots[0]) as Collection;
  const { method, seed } = plan;
  const { positions } = await layout(set, targetOf(plan, names.length), { method, seed, ...controls });
  return finished(inputs, { placement: { positions, plan, seconds: secondsSince(start) } });
}

async function alignTexts(project: Project, controls: RunOptions): Promise<Transition> {
  const start = performance.now();
  const aligned = await alignSets(project, controls);
  return finished(project.inputs, { alignment: { ...aligned, seconds: secondsSince(start) } });
}

async function findGroups({ inputs, decisions: all }: Project, controls: RunOptions): Promise<Transition> {
  const start = performance.now();
  const { set, names } = collectionOf(inputs.slots[0]) as Collection;
  const decisions = consistent(all, names.length);
  const result = await group(set, { ...decisions, ...controls });
  return grouped(inputs, { result, decisions, seconds: secondsSince(start) });
}
