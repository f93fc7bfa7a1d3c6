import type { Desk } from '../workspace/desk.ts';
import { outOfDate } from '../workspace/views.ts';

export function OutOfDate({ desk }: { desk: Desk }) {
  const madeWith = outOfDate(desk);
  if (!madeWith) return null;
  return (
    <p class="notice warning">
      <b>Out of date.</b> This result came from: {madeWith}.
    </p>
  );
}
