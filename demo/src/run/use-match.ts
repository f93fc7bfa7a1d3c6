import { match } from 'convex-kernelized-sorting';
import { useLayoutEffect } from 'preact/hooks';
import type { Outcome, Problem } from '../problem.ts';
import { type Decisions, NO_DECISIONS } from '../review/decisions.ts';
import { checkSettings, type Method, matchOptions, pairingOf, type Settings, withKernel } from './settings.ts';
import { useRun } from './use-run.ts';

/** An outcome, and the method and the decisions that it was solved with. */
export interface Solution {
  outcome: Outcome;
  method: Method;
  decisions: Decisions;
}

/** Matches whenever the problem or the settings change. */
export function useMatch(problem: Problem | undefined, settings: Settings, decisions: Decisions) {
  const { value: solution, ...running } = useRun(problem, async (posed, controls): Promise<Solution> => {
    checkSettings(settings, posed);
    const { method } = settings;
    const given = method.takesDecisions ? decisions : undefined;
    const result = await match(withKernel(posed.a.set, settings), withKernel(posed.b.set, settings), {
      ...matchOptions(settings),
      ...given,
      ...controls,
    });
    return { outcome: { ...posed, result, pairing: pairingOf(settings) }, method, decisions: given ?? NO_DECISIONS };
  });

  useLayoutEffect(() => void running.start(), [problem, settings]);

  return { solution, ...running };
}
