import type { Run } from '../engine/solver.ts';

/** How a mode speaks of its work. */
export interface Wording {
  /** Such as "Matching". */
  activity: string;
  stages: Record<string, string>;
  /** What outlasts a cancelled or failed run. */
  kept: string;
  failure: string;
  again: string;
}

export const MATCHING: Wording = {
  activity: 'Matching',
  stages: {
    hints: 'Looking for hints',
    kernels: 'Comparing the items within each set',
    solving: 'Solving the soft match',
    refining: 'Refining the match',
    confidence: 'Rating the pairs',
  },
  kept: 'files and decisions',
  failure: 'The sets could not be matched.',
  again: 'Solve again',
};

export const ARRANGING: Wording = {
  activity: 'Arranging',
  stages: { kernels: 'Comparing the items', solving: 'Placing the items', refining: 'Refining the layout' },
  kept: 'files',
  failure: 'The items could not be arranged.',
  again: 'Arrange again',
};

export const GROUPING: Wording = {
  activity: 'Grouping',
  stages: {},
  kept: 'files and decisions',
  failure: 'The items could not be grouped.',
  again: 'Solve again',
};

export const ALIGNING: Wording = {
  activity: 'Aligning',
  stages: {},
  kept: 'files and decisions',
  failure: 'The texts could not be aligned.',
  again: 'Solve again',
};

const COMMON_STAGES: Record<string, string> = { starting: 'Starting', done: 'Finishing' };

/** Nothing, while the solver is at rest. */
export function describeRun(run: Run, { activity, stages, kept }: Wording): string | undefined {
  if (run.status === 'running') return `${stages[run.stage] ?? COMMON_STAGES[run.stage] ?? activity}…`;
  if (run.status === 'idle') return undefined;
  return `${run.status === 'failed' ? 'Failed' : 'Cancelled'}. Your ${kept} are kept.`;
}
