import { checkLimit, LIMITS } from '../common/limits.js';
import type { Shape } from '../matrices/matrix.js';

/** Whether the result gets the dense `soft`. */
export function chooseSoft(asked: boolean | undefined, { rows, cols }: Shape): boolean {
  const soft = asked ?? Math.max(rows, cols) <= LIMITS.denseItems;
  const remedy = 'Leave options.soft out, and read result.plan.';
  if (soft) checkLimit('The dense soft match', rows * cols, 'entries', LIMITS.entries, remedy);
  return soft;
}
