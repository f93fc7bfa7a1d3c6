import { counted, duration } from '../format.ts';
import type { Run } from './use-match.ts';

const STAGES: Record<string, string> = {
  starting: 'Starting',
  hints: 'Looking for hints',
  kernels: 'Comparing the items within each set',
  solving: 'Solving the soft match',
  refining: 'Refining the match',
  confidence: 'Rating the pairs',
  done: 'Finishing',
};

export function describeRun(run: Run): string {
  switch (run.status) {
    case 'waiting':
      return 'Matching starts as soon as the files are in';
    case 'running':
      return `${STAGES[run.stage] ?? run.stage}…`;
    case 'cancelled':
      return 'Cancelled. Your files and decisions are kept.';
    case 'failed':
      return 'Failed. Your files and decisions are kept.';
    case 'done':
      return `Found ${counted(run.pairs, 'pair')} in ${duration(run.seconds)}`;
  }
}
