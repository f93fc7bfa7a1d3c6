import { Item } from '../items/Item.tsx';
import type { Problem } from '../problem.ts';
import { Confidence } from './Confidence.tsx';
import { type Entry, isPair } from './entries.ts';

export function Pair({ problem, entry }: { problem: Problem; entry: Entry }) {
  return (
    <div class="pair" data-status={entry.status}>
      <Item collection={problem.a} index={entry.a} />
      <Item collection={problem.b} index={entry.b} />
      <Confidence {...entry} isRight={isPair(entry) ? problem.answer?.isRight(entry.a, entry.b) : undefined} />
    </div>
  );
}
