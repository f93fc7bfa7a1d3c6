import { duration } from '../format.ts';
import type { Run } from './use-run.ts';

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

const COMMON_STAGES: Record<string, string> = { starting: 'Starting', done: 'Finishing' };

export function describeRun(run: Run, { activity, stages, kept }: Wording, achieved: string): string {
  switch (run.status) {
    case 'waiting':
      return `${activity} starts as soon as the files are in`;
    case 'running':
      return `${stages[run.stage] ?? COMMON_STAGES[run.stage] ?? run.stage}…`;
    case 'cancelled':
      return `Cancelled. Your ${kept} are kept.`;
    case 'failed':
      return `Failed. Your ${kept} are kept.`;
    case 'done':
      return `${achieved} in ${duration(run.seconds)}`;
  }
}
