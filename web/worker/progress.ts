import type { Progress } from '../common/types.js';
import type { ProgressCallback } from './core.js';

/** Finer steps than this would not show on a progress bar, and each one wakes the calling thread. */
const SMALLEST_STEP = 0.001;

/** Thins the core's reports and keeps their fraction rising from 0 to at most 1. */
export function steadyProgress(send: (progress: Progress) => void): ProgressCallback {
  let last: Progress = { stage: '', fraction: 0 };
  return (stage, reported) => {
    const fraction = reported > last.fraction ? Math.min(reported, 1) : last.fraction;
    if (stage === last.stage && fraction < last.fraction + SMALLEST_STEP) return;
    last = { stage, fraction };
    send(last);
  };
}
