import { SIDES } from '../problem.ts';
import { isPair } from '../results/entries.ts';
import { replaceSets } from '../workspace/editing.ts';
import type { Project, Slot, Transition } from '../workspace/project.ts';
import { remaining } from '../workspace/subset.ts';
import type { Review } from '../workspace/views.ts';

/** Takes the documents that are paired in one project's review as the sets of the Sentences mode. */
export function takePairs({ inputs, languages }: Project, { outcome, entries }: Review): Transition {
  const pairs = entries.filter(isPair);
  const slots = SIDES.map((side, place): Slot => {
    const slot = inputs.slots[place] as Slot;
    const count = slot.read?.names.length ?? 0;
    const present = remaining(count, slot.removed);
    return {
      ...slot,
      removed: remaining(
        count,
        pairs.map((pair) => present[pair[side]] as number),
      ),
    };
  });
  const documentPairs = pairs.map(({ a, b }) => [outcome.a.names[a], outcome.b.names[b]] as [string, string]);
  const sample = inputs.sample && { ...inputs.sample, answer: undefined, description: '' };
  const opened = replaceSets({ slots, sample, documentPairs }, 'Took the documents from “Match two sets”.');
  return (project) => ({ ...opened(project), ...(languages.a && { languages }) });
}
